import type { ReactElement } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { EditLink } from "@/components/editor/edit-link";
import { LetterWriter, type Wording } from "@/components/officials/letter-writer";
import { OneStep } from "@/components/site/one-step";
import { FindOfficials } from "@/components/support/find-officials";
import { Actions, Page } from "@/components/ui/page";
import { listOfficials } from "@/lib/features/officials/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("officials", "officials.heading");

function wordingOf({ text }: Site): Wording {
  return { subject: text("letterSubject"), body: text("letter"), script: text("callScript") };
}

async function Officials(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const [en, es, officials] = await Promise.all([getSite("en"), getSite("es"), listOfficials()]);
  const site = { en, es }[lang];
  const { heading, intro, introWithoutLetter, find, letter, script, list, copying, admin } =
    messages[lang].officials;
  const hasFinder = site.text("legislatorFinderUrl").text !== "";
  const finder = (
    <>
      {hasFinder && <p className="mt-5">{find}</p>}
      <FindOfficials site={site} className="mt-4" />
    </>
  );
  return (
    <Page title={heading} intro={site.text("letter").text ? intro : introWithoutLetter}>
      <LetterWriter
        lang={lang}
        wordings={{ en: wordingOf(en), es: wordingOf(es) }}
        officials={officials}
        finder={hasFinder || site.text("governorUrl").text ? finder : null}
        words={{ letter, script, list, copying }}
      />
      <EditLink site={site} href={site.path("adminOfficials")} what={admin.heading} />
      <Actions className="mt-6 border-t border-rule pt-8 empty:hidden">
        <OneStep site={site} after="officials" />
      </Actions>
    </Page>
  );
}

export default inSection("officials", Officials);
