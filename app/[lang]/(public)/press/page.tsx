import type { ReactElement, ReactNode } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { DocumentList } from "@/components/documents/document-list";
import { EditText } from "@/components/editor/edit-link";
import { KeyFacts } from "@/components/media/key-facts";
import { PressPager } from "@/components/media/press-pager";
import { PressPhotos } from "@/components/media/press-photos";
import { QuestionList } from "@/components/questions/question-list";
import { Portrait } from "@/components/site/portrait";
import { SiteProse } from "@/components/site/site-prose";
import { LinkRow, Page } from "@/components/ui/page";
import { UpdateList } from "@/components/updates/update-list";
import { listPublicQuestions } from "@/lib/features/campaign/questions/queries";
import { listDocuments } from "@/lib/features/content/documents/queries";
import { listPressPhotos } from "@/lib/features/content/media/press";
import { titled } from "@/lib/features/content/site/metadata";
import { listUpdates } from "@/lib/features/content/updates/queries";
import { findPicture } from "@/lib/services/embeds/pictures";

export const generateMetadata = titled("press", "media.press.heading");

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <section className="clear-both not-first-of-type:pt-14">
      <h2 className="heading part-heading mb-5">{heading}</h2>
      {children}
    </section>
  );
}

export default inSection("press", async ({ site, lang, t }) => {
  const [{ pictures: photos, next: morePhotos }, { documents, next: moreDocuments }, { updates }] =
    await Promise.all([listPressPhotos(lang), listDocuments(lang), listUpdates(lang, { size: 3 })]);
  const portrait = await findPicture(site.settings.PORTRAIT, lang);
  const words = site.words.media.press;
  return (
    <Page title={words.heading} intro={t("media.press.intro", { name: site.name })}>
      {portrait && (
        <Portrait
          picture={portrait}
          sizes="(min-width: 36rem) 11rem, 6rem"
          className="float-right mt-1.5 mr-1.5 mb-6 ml-5 aspect-4/5 w-24 sm:ml-9 sm:w-44"
        />
      )}
      {site.text("pressContact").text || site.has("contact") ? (
        <section>
          <h2 className="heading mb-3">{words.contact}</h2>
          <SiteProse site={site} text="pressContact" />
          {site.has("contact") && (
            <LinkRow look="secondary" className="mt-4 max-sm:clear-both" href={site.path("contact")}>
              {words.write}
            </LinkRow>
          )}
        </section>
      ) : (
        <EditText site={site} text="pressContact" named />
      )}
      <Part heading={words.facts}>
        <KeyFacts site={site} />
        <SiteProse site={site} text="pressFacts" className="mt-6" />
      </Part>
      {site.has("questions") && (
        <Part heading={t("questions.heading")}>
          <QuestionList site={site} questions={await listPublicQuestions()} shown={10} />
        </Part>
      )}
      {photos.length > 0 && (
        <Part heading={words.photos}>
          <PressPhotos site={site} photos={photos} />
          <PressPager site={site} list="photos" next={morePhotos} />
        </Part>
      )}
      {documents.length > 0 && (
        <Part heading={t("documents.forPress")}>
          <DocumentList documents={documents} />
          <PressPager site={site} list="documents" next={moreDocuments} />
        </Part>
      )}
      {site.has("updates") && updates.length > 0 && (
        <Part heading={words.updates}>
          <UpdateList site={site} updates={updates} titleAs="h3" />
          <a href={site.path("updates")} className="target link font-semibold">
            {t("updates.all")}
          </a>
        </Part>
      )}
    </Page>
  );
});
