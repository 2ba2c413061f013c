import type { ReactElement } from "react";
import { EventList } from "@/components/calendar/event-list";
import { ImportForm } from "@/components/calendar/import-form";
import { TurnoutList } from "@/components/coming/turnout-list";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { inZone } from "@/lib/common/series";
import { listEvents } from "@/lib/features/calendar/queries";
import { repeats } from "@/lib/features/calendar/series";
import { listTurnouts } from "@/lib/features/coming/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminEvents", "calendar.admin.heading");

export default async function Events(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminEvents", lang);
  const query = await props.searchParams;
  const past = "past" in query;
  const [site, { events, next }] = await Promise.all([
    getSite(lang),
    listEvents(past, query.from?.toString()),
  ]);
  const { admin, event, import: importing } = messages[lang].calendar;
  const rows = events.map((series) => ({
    title: { en: series.titleEn, es: series.titleEs },
    cancelled: series.cancelled,
    start: inZone(series.start, site.settings.TIME_ZONE),
    end: inZone(series.end, site.settings.TIME_ZONE),
    href: site.path("adminEvent", series.id),
    note: [repeats(series) && admin.repeats, series.location].filter(Boolean).join(" · "),
  }));
  return (
    <Page title={admin.heading}>
      {"deleted" in query && <Alert tone="success" heading={admin.deleted} className="mb-6" />}
      <Actions>
        <ButtonLink href={site.path("adminEvent", "new")}>{admin.add}</ButtonLink>
        <ButtonLink look="secondary" href={site.path("standouts")}>
          {admin.view}
        </ButtonLink>
      </Actions>
      <h2 className="heading mt-12 border-b border-ink pb-3">{past ? admin.past : admin.coming}</h2>
      {rows.length > 0 ? (
        <EventList rows={rows} lang={lang} words={event} />
      ) : (
        <p className="py-5 text-ink-soft">{admin.none}</p>
      )}
      <div className="flex flex-wrap gap-x-6">
        {next && (
          <a rel="next" href={`?${past ? "past&" : ""}from=${next}`} className="link target">
            {admin.more}
          </a>
        )}
        <a href={past ? site.path("adminEvents") : "?past"} className="link target">
          {past ? admin.coming : admin.past}
        </a>
      </div>
      <TurnoutList turnouts={await listTurnouts()} site={site} />
      <h2 className="heading mt-12 border-b border-ink pb-3">{importing.heading}</h2>
      <p className="my-5 text-ink-soft">{importing.text}</p>
      <ImportForm />
    </Page>
  );
}
