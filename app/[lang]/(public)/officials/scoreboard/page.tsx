import { describedBy, inSection } from "@/app/[lang]/(public)/section";
import { EditLink } from "@/components/editor/edit-link";
import { Credit } from "@/components/legislators/credit";
import { Demand } from "@/components/legislators/demand";
import { StanceMark } from "@/components/legislators/stance-mark";
import { type ChamberList, Standings } from "@/components/legislators/standings";
import { LinkRow, Page } from "@/components/ui/page";
import { formatDay } from "@/lib/common/dates";
import { findRoster, listStandings } from "@/lib/features/campaign/legislators/queries";
import { CHAMBERS, STANCES, type Standing } from "@/lib/features/campaign/legislators/schema";
import { pageMetadata } from "@/lib/features/content/site/metadata";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";

export const generateMetadata = describedBy(async (lang) => {
  const { t, closing } = await getSite(lang);
  return pageMetadata("scoreboard", lang, {
    title: t(`${closing ? "closing" : "legislators"}.scoreboard.heading`),
    description: closing ? t("closing.noNeed") : undefined,
  });
});

function scoreOf(members: Standing[]): { count: number; total: number } {
  return { count: members.filter(({ stance }) => stance === "supports").length, total: members.length };
}

function byChamber(everyone: Standing[], { lang, t }: Site): ChamberList[] {
  return CHAMBERS.map((chamber) => {
    const members = everyone.filter((member) => member.chamber === chamber);
    return {
      heading: t(`legislators.chambers.${chamber}`),
      score: t("legislators.scoreboard.inChamber", scoreOf(members)),
      members: members.map(({ id, name, district, stance, day, source }) => {
        return { id, name, district, stance, day: day && formatDay(day, lang), source };
      }),
    };
  });
}

export default inSection("scoreboard", async ({ site, t }) => {
  const [everyone, roster] = await Promise.all([listStandings(), findRoster()]);
  const { scoreboard, stance, district, admin } = site.words.legislators;
  const { find, search, shown, source, noZips } = scoreboard;
  const score = scoreOf(everyone);
  const { closing } = site;
  const tense = closing ? "closing" : "legislators";
  return (
    <Page title={t(`${tense}.scoreboard.heading`)} intro={<Demand site={site} />}>
      <p className="heading">{t(`${tense}.scoreboard.count`, score)}</p>
      {/* The line above says the same in words. */}
      <div aria-hidden className="mt-3 h-1.5 bg-rule print:hidden">
        <div className="h-full bg-ink" style={{ width: `${(score.count / score.total) * 100}%` }} />
      </div>
      <ul className="mt-3 flex flex-wrap gap-x-5">
        {STANCES.map((each) => (
          <li key={each}>
            <StanceMark
              stance={each}
            >{`${stance[each]}: ${everyone.filter((member) => member.stance === each).length}`}</StanceMark>
          </li>
        ))}
      </ul>
      <p className="mt-2 text-ink-soft">
        {closing ? t("closing.scoreboard.recorded", { day: site.date(closing.at) }) : scoreboard.recorded}
      </p>
      <EditLink site={site} href={site.path("adminLegislators")} what={admin.heading} />
      <Standings
        chambers={byChamber(everyone, site)}
        words={{ stance, district, find, search, shown, source, noZips }}
      >
        <LinkRow look={closing ? "secondary" : "primary"} href={site.path("officials")}>
          {closing ? t("closing.scoreboard.toWords") : scoreboard.act}
        </LinkRow>
      </Standings>
      {roster && <Credit site={site} loadedAt={roster.loadedAt} />}
    </Page>
  );
});
