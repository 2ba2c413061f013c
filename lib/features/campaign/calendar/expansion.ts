import { DAY } from "@/lib/common/durations";
import { dayNumber } from "@/lib/common/recurrence";
import { isOnward } from "@/lib/common/series";
import { Refusal } from "@/lib/server/refusal";
import { dayOf, scheduledDay, slotsOf } from "./parts";
import { isRemoved, reachOf, type Series } from "./series";

/** Instants. The start is included and the end is not. */
export interface Period {
  from?: number;
  to?: number;
}

const YEAR = 366;
const MOST_DAYS_EXAMINED = 1_000_000;

/** The day numbers to look at. Where the period is open, a long series is followed for a year. */
function daysToExamine(series: Series, { from, to }: Period): [number, number] {
  const first = dayNumber((series.earlier?.[0] ?? series).start);
  const last = series.lastDay ? dayNumber(series.lastDay) : series.rule ? Infinity : dayNumber(series.start);
  const reach = last - first > 2 * YEAR ? YEAR : Infinity;
  const now = Date.now();
  // An occurrence that began earlier may still be going on, and zones differ by up to a day.
  const { before, after } = reachOf(series);
  const low = from === undefined ? Math.min(now, to ?? now) / DAY - reach : from / DAY - after - 2;
  const high = to === undefined ? Math.max(now, from ?? now) / DAY + reach : to / DAY + before + 1;
  return [Math.max(first, Math.floor(low)), Math.min(last, Math.floor(high))];
}

/** The keys of one series' occurrences that may touch a period, a year's at a time. */
function* keysOf(series: Series, period: Period, [low, high]: [number, number]): Generator<string[]> {
  const { after } = reachOf(series);
  const changed = new Set<string>();
  for (const [key, { start, end, extra }] of Object.entries(series.changes)) {
    if (isOnward(key) || !(extra ?? start)) continue;
    const day = start ?? dayOf(series, key);
    const over = (end ? dayNumber(end) : dayNumber(day) + after) + 2;
    const near =
      over * DAY > (period.from ?? -Infinity) && (dayNumber(day) - 1) * DAY < (period.to ?? Infinity);
    if (near && (extra || scheduledDay(series, key))) changed.add(key);
  }
  yield [...changed];
  for (let day = low; day <= high; day += YEAR) {
    const slots = slotsOf(series, day, Math.min(high, day + YEAR - 1));
    yield slots.map(({ key }) => key).filter((key) => !changed.has(key));
  }
}

/** The occurrences that may touch a period, in small batches. Refuses more than `limit` repeats. */
export function* expand<S extends Series>(
  all: S[],
  period: Period,
  limit = 30_000,
): Generator<{ series: S; key: string }[]> {
  let [repeats, daysExamined] = [0, 0];
  for (const series of all) {
    const [low, high] = daysToExamine(series, period);
    daysExamined += Math.max(0, high - low);
    let first = 1;
    for (const keys of keysOf(series, period, [low, high])) {
      const found = keys.filter((key) => !isRemoved(series, key)).map((key) => ({ series, key }));
      if (found.length > 0) [repeats, first] = [repeats + found.length - first, 0];
      if (repeats > limit || daysExamined > MOST_DAYS_EXAMINED) {
        throw new Refusal(400, "calendar.problems.tooMany", { values: { limit } });
      }
      yield found;
    }
  }
}
