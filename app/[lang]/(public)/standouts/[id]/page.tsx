import type { ReactElement } from "react";
import { describedBy, inSection } from "@/app/[lang]/(public)/section";
import { EventList } from "@/components/calendar/event-list";
import { EventPage } from "@/components/calendar/event-page";
import { Alert } from "@/components/ui/alert";
import { LinkRow, Page } from "@/components/ui/page";
import { canAttend } from "@/lib/common/attendance";
import { foldSeries } from "@/lib/common/folded-series";
import { standoutMetadata, structuredData } from "@/lib/features/campaign/calendar/metadata";
import { findOccurrence, listUpcoming } from "@/lib/features/campaign/calendar/queries";
import { countComing } from "@/lib/features/campaign/coming/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { renderedOnDemand } from "@/lib/i18n/page-params";

export const generateStaticParams = renderedOnDemand;

export const generateMetadata = describedBy(standoutMetadata);

const FEW = 3;

/** The way to the calendar. Whoever came for a date that they cannot go to is offered the next few `instead`. */
async function OtherDates({ site, instead }: { site: Site; instead: boolean }): Promise<ReactElement> {
  const upcoming = (instead && (await listUpcoming(FEW))) || [];
  const lines = foldSeries(upcoming.filter(({ cancelled }) => !cancelled)).slice(0, FEW);
  return (
    <div className="border-t border-ink pt-6 print:hidden">
      {lines.length > 0 && (
        <div data-passing className="mb-3">
          <h2 className="heading">{site.words.calendar.coming}</h2>
          <EventList lines={lines.map(({ first }) => ({ first, later: [] }))} site={site} />
        </div>
      )}
      <LinkRow look="secondary" href={site.path("standouts")}>
        {site.words.calendar.admin.view}
      </LinkRow>
    </div>
  );
}

export default inSection("standout", async ({ site, id = "" }) => {
  const occurrence = await findOccurrence(id);
  const { heading, goneNote } = site.words.calendar;
  if (!occurrence) {
    return (
      <Page title={heading}>
        <Alert tone="warning" heading={goneNote.heading} className="mb-8">
          {goneNote.text}
        </Alert>
        <OtherDates site={site} instead />
      </Page>
    );
  }
  const comingCount = site.has("coming") ? await countComing(occurrence) : 0;
  return (
    <>
      <script
        type="application/ld+json"
        dangerouslySetInnerHTML={{ __html: structuredData(occurrence, site) }}
      />
      <EventPage {...{ site, occurrence, comingCount }}>
        <OtherDates site={site} instead={!canAttend(occurrence, site.settings.TIME_ZONE)} />
      </EventPage>
    </>
  );
});
