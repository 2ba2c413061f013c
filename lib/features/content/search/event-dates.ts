import type { Occurrence } from "@/lib/common/occurrences";
import { findOccurrences, listComingDates } from "@/lib/features/campaign/calendar/queries";
import { isRemoved, occurrenceId, repeats, toSeries } from "@/lib/features/campaign/calendar/series";
import { db } from "@/lib/server/db";

/** The dates that may stand for these events, the best first: a coming one, the first, or one with words of its own. */
export async function datesOfEvents(ids: string[]): Promise<Occurrence[]> {
  const rows = await db().event.findMany({ where: { id: { in: ids } }, omit: { imported: true } });
  const all = rows.map(toSeries);
  const coming = await Promise.all(all.filter(repeats).map((series) => listComingDates(series)));
  const others = all.flatMap((series) =>
    [series.plainDay, ...Object.keys(series.changes).map((key) => key.replace(/\+$/, ""))]
      .filter((key) => !isRemoved(series, key))
      .map((key) => occurrenceId(series, key)),
  );
  return [
    ...coming.flat().filter(({ cancelled }) => !cancelled),
    ...(await findOccurrences(others)).values(),
  ];
}
