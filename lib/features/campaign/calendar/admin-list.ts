import { overAt } from "@/lib/common/attendance";
import { DAY, fromNow } from "@/lib/common/durations";
import type { Times } from "@/lib/common/occurrences";
import { instantOf } from "@/lib/common/series";
import { getSettings } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { matching } from "@/lib/server/search";
import { mapInSlices } from "@/lib/server/slices";
import { expand } from "./expansion";
import { occurrenceOf, repeats, type StoredSeries, toSeries } from "./series";

// The list of events in the family's app, which has a row for each event and not for each date.

export const PAGE_SIZE = 15;
const omit = { imported: true } as const;

/** An event with the date that it is listed by. */
type ListedEvent = StoredSeries & { shown: Times };

/** The next date that is on; failing that, the next that is cancelled, the last, or the first. */
function nextTimes(series: StoredSeries, zone: string): Times {
  if (!repeats(series)) return series;
  const now = Date.now();
  const from = Math.max(now, Date.parse((series.earlier?.[0] ?? series).start) - 366 * DAY);
  let dates: (Times & { cancelled: boolean })[] = [];
  const ahead = (date: Times): boolean => instantOf(overAt(date), zone) > now;
  for (const days of [14, 90, 800]) {
    dates = [...expand([series], { from, to: from + days * DAY })]
      .flat()
      .map(({ key }) => occurrenceOf({ ...series, cancelled: false }, key))
      .sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
    const next = dates.find((date) => ahead(date) && !date.cancelled);
    if (next) return next;
  }
  return dates.find(ahead) ?? dates.at(-1) ?? series;
}

/** For admins: the events that are not over, by their next date, or those that are, latest first. */
export async function listEvents(
  past: boolean,
  after?: string,
  search?: string,
): Promise<{ events: ListedEvent[]; next?: string }> {
  // `latest` lies up to two days after the end.
  const line = fromNow(DAY / 2);
  const found = { deletedAt: null, ...(await matching("Event", ["titleEn", "titleEs", "location"], search)) };
  return past
    ? listPastEvents({ ...found, latest: { lt: line } }, after)
    : listCurrentEvents({ ...found, OR: [{ latest: null }, { latest: { gte: line } }] }, after);
}

async function listPastEvents(where: Prisma.EventWhereInput, after?: string): ReturnType<typeof listEvents> {
  const cursor =
    after && /^\w+$/.test(after) ? await db().event.findUnique({ where: { id: after }, omit }) : null;
  const { rows, last } = await findPage(
    { size: PAGE_SIZE, past: { earliest: cursor?.earliest, id: cursor?.id } },
    (page) => db().event.findMany({ ...page, where: { AND: [page.where, where] }, omit }),
  );
  return { events: rows.map((row) => ({ ...toSeries(row), shown: row })), next: last?.id };
}

/** No column holds a series' next date, so these are put in order here. */
async function listCurrentEvents(
  where: Prisma.EventWhereInput,
  after?: string,
): ReturnType<typeof listEvents> {
  const { TIME_ZONE } = await getSettings();
  const rows = await db().event.findMany({ where, omit, orderBy: { id: "asc" } });
  const all = await mapInSlices(rows.map(toSeries), (series) => {
    const shown = nextTimes(series, TIME_ZONE);
    return { ...series, shown, at: instantOf(shown.start, TIME_ZONE) };
  });
  all.sort((a, b) => a.at - b.at);
  const first = all.findIndex(({ id }) => id === after) + 1;
  const events = all.slice(first, first + PAGE_SIZE);
  return { events, next: first + PAGE_SIZE < all.length ? events.at(-1)?.id : undefined };
}
