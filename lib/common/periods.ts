import { DateTime } from "luxon";
import { overAt } from "./attendance";
import type { Times } from "./occurrences";
import { instantOf } from "./series";

/** In milliseconds. `until` is its first moment past. */
export interface Period {
  from: number;
  until: number;
}

function wholeDay(day: DateTime): Period {
  return { from: day.startOf("day").toMillis(), until: day.endOf("day").toMillis() + 1 };
}

/** The first moment of the zone's next day. */
export function endOfDay(zone: string, now: number): number {
  return wholeDay(DateTime.fromMillis(now, { zone })).until;
}

/** This year's and next year's return of a day, by the zone's calendar. 29 February falls back to the 28th. */
export function anniversariesOf(day: string, zone: string, now: number): (Period & { years: number })[] {
  const first = DateTime.fromISO(`${day}T12:00`, { zone });
  const since = DateTime.fromMillis(now, { zone }).year - first.year;
  return [since, since + 1]
    .filter((years) => years > 0)
    .map((years) => ({ years, ...wholeDay(first.plus({ years })) }));
}

/** The time in which an event is still worth announcing, and how near it is. The first that holds counts. */
export function nearnessOf(
  times: Times,
  zone: string,
): Record<"now" | "today" | "tomorrow" | "later", Period> {
  const [start, over] = [instantOf(times.start, zone), instantOf(overAt(times), zone)];
  const day = DateTime.fromMillis(start, { zone });
  return {
    now: { from: start, until: over },
    today: { from: wholeDay(day).from, until: start },
    tomorrow: wholeDay(day.minus({ days: 1 })),
    later: { from: 0, until: over },
  };
}
