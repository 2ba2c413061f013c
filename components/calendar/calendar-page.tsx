import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import { OfferComing } from "@/components/coming/coming-offer";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { foldSeries } from "@/lib/common/folded-series";
import { type Occurrence, zoneName } from "@/lib/common/occurrences";
import type { Site } from "@/lib/features/content/site/schema";
import { EventList } from "./event-list";
import { LiveCalendar } from "./live-calendar";
import { Subscribe } from "./subscribe";

interface Props {
  site: Site;
  /** Null when they could not be listed. */
  upcoming: Occurrence[] | null;
  /** Stands in for the next event on a new site. */
  example?: Occurrence;
}

export const EVENTS_LISTED = 20;
/** The calendar's own views lead to the dates after these. */
const DATES_FOLDED = 12;

/** What stands above the calendar: the next occurrence, or that there is none. */
function Lead({ site, upcoming, example }: Props): ReactElement {
  const { empty, view, next } = site.words.calendar;
  if (!upcoming) return <Alert tone="danger">{view.failed}</Alert>;
  const first = upcoming.find(({ cancelled }) => !cancelled) ?? example;
  return first ? (
    <>
      <h2 className="kicker -mb-2">{next}</h2>
      <EventList lines={[{ first, later: [] }]} site={site} />
    </>
  ) : (
    <Empty {...empty} />
  );
}

export function CalendarPage(props: Props): ReactElement {
  const { site, upcoming } = props;
  const { lang } = site;
  const { heading, manage, coming, event, view, dialog } = site.words.calendar;
  const lines = foldSeries(upcoming ?? [])
    .slice(0, EVENTS_LISTED)
    .map(({ first, later }) => ({ first, later: later.slice(0, DATES_FOLDED) }));
  return (
    <Page wide title={heading}>
      <SignedIn as="editor">
        <ButtonLink href={site.path("adminEvents")} className="mb-8">
          {manage}
        </ButtonLink>
      </SignedIn>
      <OfferComing site={site}>
        <Lead {...props} />
        <LiveCalendar
          calendarUrl={site.url("standouts")}
          hashtag={site.text("hashtag").text}
          words={{ ...event, ...view }}
          dialogWords={{ event, dialog, sharing: site.words.sharing }}
        >
          {lines.length > 0 && (
            <>
              <h2 className="heading">{coming}</h2>
              <EventList lines={lines} site={site} />
            </>
          )}
        </LiveCalendar>
      </OfferComing>
      <p className="mt-3 text-[0.9375rem] text-ink-soft">
        {site.t("calendar.zone", { zone: zoneName(site.settings.TIME_ZONE, lang) })}
      </p>
      <Subscribe site={site} />
    </Page>
  );
}
