import { DAY, dayNumber } from "@/lib/common/recurrence";
import { scheduledDays } from "@/lib/common/series";
import { Refusal } from "@/lib/server/refusal";
import type { Series } from "./series";

/** Instants. The start is included and the end is not. */
export interface Period {
  from?: number;
  to?: number;
}

const YEAR = 366;
const LIMITS = { repeats: 20_000, daysExamined: 1_000_000 };

/** The day numbers to look at. Where the period is open, a long series is followed for a year. */
function daysToExamine(series: Series, { from, to }: Period): [number, number] {
  const first = dayNumber(series.start);
  const last = series.lastDay ? dayNumber(series.lastDay) : series.rule ? Infinity : first;
  const reach = last - first > 2 * YEAR ? YEAR : Infinity;
  const now = Date.now();
  // An occurrence that began earlier may still be going on, and zones differ by up to a day.
  const lead = dayNumber(series.end) - first + 2;
  const low = from === undefined ? Math.min(now, to ?? now) / DAY - reach : from / DAY - lead;
  const high = to === undefined ? Math.max(now, from ?? now) / DAY + reach : to / DAY + 1;
  return [Math.max(first, Math.floor(low)), Math.min(last, Math.floor(high))];
}

/** The keys of the occurrences that may touch a period. Refuses one that would keep the server busy. */
export function expand<S extends Series>(all: S[], period: Period): { series: S; key: string }[] {
  const spent = { repeats: 0, daysExamined: 0 };
  function spend(what: keyof typeof LIMITS, amount: number): void {
    spent[what] += Math.max(0, amount);
    if (spent[what] <= LIMITS[what]) return;
    throw new Refusal(400, "calendar.problems.tooMany", { values: { limit: LIMITS.repeats } });
  }
  return all.flatMap((series) => {
    const [low, high] = daysToExamine(series, period);
    spend("daysExamined", high - low);
    const keys = new Set(scheduledDays(series, low, high));
    for (const [key, { start, end, extra, removed }] of Object.entries(series.changes)) {
      const day = dayNumber(key);
      const over = dayNumber(end ?? key) + (end ? 0 : dayNumber(series.end) - dayNumber(series.start)) + 2;
      const near =
        over * DAY > (period.from ?? -Infinity) &&
        (dayNumber(start ?? key) - 1) * DAY < (period.to ?? Infinity);
      if (removed) keys.delete(key);
      else if (near && (extra || (start && scheduledDays(series, day, day).length > 0))) keys.add(key);
    }
    spend("repeats", keys.size - 1);
    return Array.from(keys, (key) => ({ series, key }));
  });
}
