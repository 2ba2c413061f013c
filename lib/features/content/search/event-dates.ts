import type { Occurrence } from "@/lib/common/occurrences";
import { DAY } from "@/lib/common/durations";
import { findOccurrences, occurrencesOf } from "@/lib/features/campaign/calendar/queries";
import {
  isRemoved,
  occurrenceId,
  repeats,
  type StoredSeries,
  toSeries,
} from "@/lib/features/campaign/calendar/series";
import { db } from "@/lib/server/db";

/** Looks no further ahead than it must to find each series a date that is on. */
async function comingDates(
  all: StoredSeries[],
  [days, ...further]: number[] = [8, 62, 370],
): Promise<Occurrence[]> {
  if (all.length === 0 || days === undefined) return [];
  const near = await occurrencesOf(all, { from: Date.now(), to: Date.now() + days * DAY });
  const dates = near.filter(({ cancelled }) => !cancelled);
  const without = all.filter(({ id }) => !dates.some(({ eventId }) => eventId === id));
  return [...dates, ...(await comingDates(without, further))];
}

/** The dates that may stand for these events, the best first: a coming one, the first, or one with words of its own. */
export async function datesOfEvents(ids: string[]): Promise<Occurrence[]> {
  const rows = await db().event.findMany({ where: { id: { in: ids } }, omit: { imported: true } });
  const all = rows.map(toSeries);
  const others = all.flatMap((series) =>
    [series.plainDay, ...Object.keys(series.changes).map((key) => key.replace(/\+$/, ""))]
      .filter((key) => !isRemoved(series, key))
      .map((key) => occurrenceId(series, key)),
  );
  return [...(await comingDates(all.filter(repeats))), ...(await findOccurrences(others)).values()];
}
