import { adminPage } from "@/app/[lang]/(admin)/pages";
import { PressureList } from "@/components/legislators/pressure-list";
import { RosterLoader } from "@/components/legislators/roster-loader";
import { RosterSummary } from "@/components/legislators/roster-summary";
import { Asks } from "@/components/officials/asks";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { listPressure } from "@/lib/features/campaign/legislators/pressure";
import { findRoster, getRosterSummary, rosterIsOld } from "@/lib/features/campaign/legislators/queries";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("adminLegislators", "legislators.admin.heading");

export default adminPage("adminLegislators", async ({ site, t, user }) => {
  const roster = await findRoster();
  return (
    <Page title={t("legislators.admin.heading")} intro={!roster && t("legislators.admin.intro")}>
      <PressureList members={roster ? await listPressure() : []} mayDownload={user.role === "owner"}>
        <Asks site={site} state={roster?.state} />
        {(await rosterIsOld()) && <Alert tone="warning">{t("legislators.roster.old")}</Alert>}
        <RosterLoader loaded={roster?.state}>
          {roster && <RosterSummary site={site} summary={await getRosterSummary(roster)} />}
        </RosterLoader>
      </PressureList>
    </Page>
  );
});
