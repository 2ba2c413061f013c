import { describedBy, inSection } from "@/app/[lang]/(public)/section";
import { ClosingWords } from "@/components/closing/outcome";
import { EditLink } from "@/components/editor/edit-link";
import { Credit } from "@/components/legislators/credit";
import { Demand } from "@/components/legislators/demand";
import { LetterWriter } from "@/components/officials/letter-writer";
import { startingWords } from "@/components/officials/starting-words";
import { NextStep } from "@/components/site/next-step";
import { OneStep } from "@/components/site/one-step";
import { FindOfficials } from "@/components/support/find-officials";
import { Actions, Page } from "@/components/ui/page";
import { findFinderNotes } from "@/lib/features/campaign/legislators/queries";
import { listOfficials } from "@/lib/features/campaign/officials/queries";
import { pageMetadata } from "@/lib/features/content/site/metadata";
import { getBothSites, getSite } from "@/lib/features/content/site/queries";

export const generateMetadata = describedBy(async (lang) => {
  const { t, closing } = await getSite(lang);
  return pageMetadata("officials", lang, {
    title: t(closing ? `closing.${closing.outcome}` : "officials.heading"),
    description: closing ? t("closing.noNeed") : undefined,
  });
});

export default inSection("officials", async ({ site, t }) => {
  const toScoreboard = site.has("scoreboard") && (
    <a href={site.path("scoreboard")} className="target link mt-3 font-medium print:hidden">
      {t(site.closing ? "closing.scoreboard.heading" : "legislators.scoreboard.heading")}
    </a>
  );
  if (site.closing)
    return (
      <Page title={t(`closing.${site.closing.outcome}`)} intro={t("closing.noNeed")}>
        <ClosingWords site={site} closing={site.closing} />
        {toScoreboard}
        <NextStep site={site} />
      </Page>
    );
  const [officials, notes] = await Promise.all([listOfficials(), findFinderNotes()]);
  const { heading, intro, find, letter, script, list, copying, admin } = site.words.officials;
  const { finder } = site.words.legislators;
  const finderUrl = site.text("legislatorFinderUrl").text;
  const elsewhere = (
    <>
      {finderUrl && !notes && <p className="mt-5">{find}</p>}
      <FindOfficials site={site} className="mt-6" />
      {toScoreboard}
    </>
  );
  return (
    <Page title={heading} intro={site.text("demand").text ? <Demand site={site} /> : intro}>
      <LetterWriter
        wordings={startingWords(await getBothSites())}
        officials={officials}
        legislators={
          notes && {
            state: notes.state,
            emptySeats: notes.emptySeats,
            overlying: notes.overlying,
            pages: notes.pages,
            finderUrl,
          }
        }
        elsewhere={notes || finderUrl || site.text("governorUrl").text ? elsewhere : null}
        words={{ letter, script, list, copying, finder }}
      />
      {notes && <Credit site={site} loadedAt={notes.loadedAt} />}
      <EditLink site={site} href={site.path("adminOfficials")} what={admin.heading} />
      <Actions className="mt-6 border-t border-rule pt-8 empty:hidden">
        <OneStep site={site} after="officials" />
      </Actions>
    </Page>
  );
});
