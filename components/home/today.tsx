import type { ReactElement } from "react";
import { During } from "@/components/ui/during";
import { Cover } from "@/components/updates/update-list";
import { formatDay } from "@/lib/common/dates";
import { elapsedTime } from "@/lib/common/elapsed-time";
import { formatWhen, isAllDay, type Occurrence, titleOf } from "@/lib/common/occurrences";
import { nearnessOf } from "@/lib/common/periods";
import type { Site } from "@/lib/features/content/site/schema";
import type { ShownUpdate } from "@/lib/features/content/updates/schema";
import { Elapsed } from "./elapsed";
import { MoreLink } from "./part";

interface Rendered {
  site: Site;
  renderedAt: number;
}

const COLUMN =
  "min-w-0 py-7 only:mx-auto only:max-w-xl only:text-center lg:px-9 lg:py-0 lg:first:pl-0 lg:last:pr-0";
const HEADLINE = "mt-2 font-serif text-[1.625rem] leading-tight font-medium text-pretty";

function Announced({ site, renderedAt, event }: Rendered & { event: Occurrence }): ReactElement {
  const { home, calendar, volunteers } = site.words;
  const title = titleOf(event, site.lang, calendar.event);
  const near = nearnessOf(event, site.settings.TIME_ZONE);
  const periods = (["now", "today", "tomorrow"] as const).map((when) => ({
    ...near[when],
    show: (
      <span className="bg-gold px-2 py-1 text-ink-deep">
        {home.event[when === "now" && isAllDay(event) ? "today" : when]}
      </span>
    ),
  }));
  return (
    <section>
      <p className="kicker">
        <During renderedAt={renderedAt} periods={periods}>
          {event.pinned ? home.event.pinned : home.event.later}
        </During>
      </p>
      <h2 lang={title.lang} className={HEADLINE}>
        {title.text}
      </h2>
      <p className="mt-2 font-semibold text-balance first-letter:uppercase">{formatWhen(event, site.lang)}</p>
      <p className="text-ink-soft">{event.location}</p>
      <MoreLink href={event.id ? site.path("standout", event.id) : site.path("standouts")}>
        {volunteers.connect.details}
      </MoreLink>
    </section>
  );
}

/** The next date, and the next one of each pinned event. */
function Events({ events, ...rendered }: Rendered & { events: Occurrence[] }): ReactElement {
  const dates = events.map((event) => ({
    event,
    over: nearnessOf(event, rendered.site.settings.TIME_ZONE).later.until,
    show: <Announced key={event.id} event={event} {...rendered} />,
  }));
  const ends = dates.map(({ over }) => over).sort((a, b) => a - b);
  const periods = ends.map((until) => {
    const left = dates.filter(({ over }) => over >= until);
    const firstOf = (eventId: string): number => left.findIndex(({ event }) => event.eventId === eventId);
    const shown = left.filter(({ event }, at) => at === 0 || (event.pinned && at === firstOf(event.eventId)));
    const show = (
      <div data-passing className={`${COLUMN} space-y-6`}>
        {shown.map((date) => date.show)}
      </div>
    );
    return { from: 0, until, show };
  });
  return <During renderedAt={rendered.renderedAt} periods={periods} />;
}

function LatestUpdate({ site, update }: { site: Site; update: ShownUpdate }): ReactElement {
  const words = site.words.home.update;
  const { title, untitled, summary } = update;
  return (
    <section className={COLUMN}>
      <p className="kicker">{words.kicker}</p>
      <Cover update={update} />
      <h2
        lang={title.lang}
        className={
          untitled ? "mt-2 line-clamp-5 font-serif text-xl leading-snug whitespace-pre-line" : HEADLINE
        }
      >
        {(untitled && summary) || title.text}
      </h2>
      <time dateTime={update.day} className="mt-2 block font-semibold">
        {formatDay(update.day, site.lang)}
      </time>
      {!untitled && (
        <p
          lang={update.body.lang}
          className="mt-1 line-clamp-3 font-serif text-lg leading-snug text-ink-soft"
        >
          {summary}
        </p>
      )}
      <MoreLink href={update.id ? site.path("update", update.id) : site.path("updates")}>
        {words.read}
      </MoreLink>
    </section>
  );
}

function TimeWithout({ site, renderedAt }: Rendered): ReactElement {
  const since = Date.parse(site.settings.TIME_OF_DEATH);
  const day = site.date(since);
  return (
    <section data-passing className={COLUMN}>
      <h2 className="kicker">{site.t("site.timer.heading", { name: site.name })}</h2>
      <Elapsed
        since={since}
        renderedAt={renderedAt}
        rendered={elapsedTime(since, renderedAt, site.settings.TIME_ZONE)}
        words={site.words.site.timer.units}
      />
      <MoreLink href={site.path("timer")}>{site.t("site.timer.since", { day })}</MoreLink>
    </section>
  );
}

interface Props extends Rendered {
  /** By start: the pinned ones and the next few, so that one takes over when another ends. */
  events: Occurrence[];
  update?: ShownUpdate;
}

/** Where things stand, in as many columns as there is something to say. */
export function Today({ site, renderedAt, events, update }: Props): ReactElement {
  return (
    <div className="page-width grid grid-cols-1 divide-rule py-3 empty:hidden max-lg:divide-y lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none lg:divide-x lg:py-14">
      <Events site={site} renderedAt={renderedAt} events={events} />
      {update && <LatestUpdate site={site} update={update} />}
      {site.has("timer") && site.deathDay && <TimeWithout site={site} renderedAt={renderedAt} />}
    </div>
  );
}
