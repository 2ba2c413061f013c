import { DAY } from "@/lib/common/durations";
import type { Times } from "@/lib/common/occurrences";
import { dayNumber } from "@/lib/common/recurrence";
import { inZone, isOnward } from "@/lib/common/series";
import { mapInSlices } from "@/lib/server/slices";
import { partsOf, slotsOf } from "./parts";
import type { DatePlan } from "./schema";
import { hasOccurrence, isRemoved, occurrenceOf, type Series } from "./series";

const YEAR = 366;
const MOST_YEARS = 12;

interface Difference {
  key: string;
  /** None for a date that appears. */
  before?: DatePlan;
  /** None for one that goes. */
  after?: DatePlan;
}

/** Nothing for a date that the series does not have. */
export function planOf(series: Series, key: string, zone: string): DatePlan | undefined {
  if (!hasOccurrence(series, key) || isRemoved(series, key)) return undefined;
  const { start, end, location, cancelled } = occurrenceOf(series, key);
  return { start: inZone(start, zone), end: inZone(end, zone), location, cancelled };
}

export const sameTimes = (a?: Times, b?: Times): boolean => a?.start === b?.start && a?.end === b?.end;

/** The dates whose time or place differs, in order. An endless series is followed for a year past its last turn. */
export async function differences(before: Series, after: Series, zone: string): Promise<Difference[]> {
  const parts = [before, after].flatMap(partsOf);
  const [today, starts] = [Math.floor(Date.now() / DAY), parts.map(({ start }) => dayNumber(start))];
  const from = Math.max(today - 2, Math.min(...starts));
  const turns = parts.map(({ start, lastDay }) => dayNumber(lastDay || start));
  const to = Math.max(...starts, Math.min(Math.max(today, ...turns) + YEAR, from + MOST_YEARS * YEAR));
  const keys = [before, after].flatMap((series) => [
    ...slotsOf(series, series.rule ? from : Math.min(from, dayNumber(series.start)), to).map(
      ({ key }) => key,
    ),
    ...Object.keys(series.changes).filter((key) => !isOnward(key)),
  ]);
  const all = await mapInSlices(new Set(keys), (key) => ({
    key,
    before: planOf(before, key, zone),
    after: planOf(after, key, zone),
  }));
  const startOf = (one: Difference): string => (one.before ?? one.after)?.start ?? "";
  return all
    .filter((one) => !sameTimes(one.before, one.after) || one.before?.location !== one.after?.location)
    .sort((a, b) => startOf(a).localeCompare(startOf(b)));
}
