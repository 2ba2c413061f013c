import { DateTime } from "luxon";
import { cache } from "react";
import { canAttend, OPEN_ENDED, overAt } from "@/lib/common/attendance";
import { DAY } from "@/lib/common/durations";
import type { Occurrence } from "@/lib/common/occurrences";
import { instantOf, inZone, YEARS } from "@/lib/common/series";
import { getSettings, getTimeZone } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import { logError } from "@/lib/server/log";
import { Refusal } from "@/lib/server/refusal";
import { mapInSlices } from "@/lib/server/slices";
import { expand, type Period } from "./expansion";
import { partsBehind } from "./parts";
import {
  currentKey,
  isWeekly,
  occurrenceId,
  occurrenceOf,
  readOccurrenceId,
  repeats,
  type StoredSeries,
  toSeries,
} from "./series";

export interface Found {
  series: StoredSeries;
  key: string;
}

const omit = { imported: true } as const;

async function toOccurrences(found: Found[]): Promise<Occurrence[]> {
  const { TIME_ZONE } = await getSettings();
  const names = new Set<string>();
  await mapInSlices(new Set(found.map(({ series }) => series)), (series) => {
    for (const { picture } of [series, ...Object.values(series.changes)]) if (picture) names.add(picture);
  });
  const rows = await db().picture.findMany({
    where: { name: { in: [...names] }, deletedAt: null, postId: null },
  });
  const pictures = new Map(
    rows.map(({ name, width, height, altEn, altEs }) => [
      name,
      { name, width, height, alt: { en: altEn, es: altEs } },
    ]),
  );
  const shared = new Map<StoredSeries, Pick<Occurrence, "repeats" | "updatedAt">>();
  return mapInSlices(found, ({ series, key }) => {
    const own = occurrenceOf(series, key);
    const same = shared.get(series) ?? {
      repeats: repeats(series),
      updatedAt: series.updatedAt.toISOString(),
    };
    shared.set(series, same);
    return {
      id: occurrenceId(series, key),
      eventId: series.id,
      start: inZone(own.start, TIME_ZONE),
      end: inZone(own.end, TIME_ZONE),
      weekly: isWeekly(series, key),
      part: partsBehind(series, key) || undefined,
      cancelled: own.cancelled,
      pinned: series.pinned,
      title: { en: own.titleEn, es: own.titleEs },
      description: { en: own.descriptionEn, es: own.descriptionEs },
      location: own.location,
      picture: pictures.get(own.picture) ?? null,
      sequence: series.sequence,
      ...same,
    };
  });
}

/** The occurrences of these events that touch a period, by start. */
export async function occurrencesOf(all: StoredSeries[], period: Period): Promise<Occurrence[]> {
  const { TIME_ZONE } = await getSettings();
  const { from = -Infinity, to = Infinity } = period;
  const batches = await mapInSlices(expand(all, period), (batch) => batch);
  const timed = await mapInSlices(await toOccurrences(batches.flat()), (occurrence) => {
    const start = instantOf(occurrence.start, TIME_ZONE);
    const touches = start < to && (start >= from || instantOf(occurrence.end, TIME_ZONE) > from);
    return { occurrence, start, touches };
  });
  return timed
    .filter(({ touches }) => touches)
    .sort((a, b) => a.start - b.start || (a.occurrence.id < b.occurrence.id ? -1 : 1))
    .map(({ occurrence }) => occurrence);
}

/** What touches the time from `from` up to `to`, by start, cancelled occurrences included. */
export async function listOccurrences(from?: Date, to?: Date): Promise<Occurrence[]> {
  const rows = await db().event.findMany({
    where: {
      deletedAt: null,
      earliest: to && { lt: to },
      OR: from && [{ latest: null }, { latest: { gte: from } }],
    },
    omit,
  });
  return occurrencesOf(rows.map(toSeries), { from: from?.getTime(), to: to?.getTime() });
}

/** The same for ISO texts. One without an offset is in the site's zone. */
export async function listOccurrencesBetween(from?: string, to?: string): Promise<Occurrence[]> {
  const zone = await getTimeZone();
  const [first, last] = [DateTime.utc(YEARS.first), DateTime.utc(YEARS.last + 1)];
  const [start, end] = [from, to].map((text) =>
    text ? DateTime.max(first, DateTime.min(last, DateTime.fromISO(text, { zone }))).toJSDate() : undefined,
  );
  if (start && end && end < start) throw new Refusal(400, "calendar.problems.endsFirst", { field: "to" });
  return listOccurrences(start, end);
}

/** Looks no further ahead than it must, so that a full calendar costs what a thin one does. */
async function findUpcoming(count: number): Promise<Occurrence[]> {
  const { TIME_ZONE } = await getSettings();
  const now = Date.now();
  let found: Occurrence[] = [];
  for (const days of [7, 45, 366]) {
    const near = await listOccurrences(new Date(now - OPEN_ENDED), new Date(now + days * DAY));
    found = near.filter((date) => instantOf(overAt(date), TIME_ZONE) > now);
    const lines = new Set(found.map(({ id, eventId, weekly }) => (weekly ? eventId : id)));
    if (lines.size >= count && found.some(({ cancelled }) => !cancelled)) break;
  }
  return found;
}

/**
 * What is going on or starts next: at least `count` occurrences and one that is not cancelled, if the coming year
 * has them. A weekly series counts as one. Null when they cannot be listed, so that the page still shows.
 */
export function listUpcoming(count = 1): Promise<Occurrence[] | null> {
  return findUpcoming(count).catch((error: unknown) => {
    logError("events could not be listed", error);
    return null;
  });
}

/** The one to invite people to: what is going on or starts next, and is not cancelled. */
export async function findNextEvent(): Promise<Occurrence | undefined> {
  return (await listUpcoming())?.find(({ cancelled }) => !cancelled);
}

/** The next few dates of one event. */
export async function listComingDates(series: StoredSeries, since = Date.now()): Promise<Occurrence[]> {
  const from = Math.max(since, Date.parse((series.earlier?.[0] ?? series).start) - 366 * DAY);
  return (await occurrencesOf([series], { from, to: from + 800 * DAY })).slice(0, 12);
}

/** Of each pinned event, the next two dates that one can go to. */
export async function listPinned(): Promise<Occurrence[]> {
  const { TIME_ZONE } = await getSettings();
  const rows = await db().event.findMany({
    where: { pinned: true, deletedAt: null, OR: [{ latest: null }, { latest: { gte: new Date() } }] },
    omit,
  });
  const dates = await Promise.all(rows.map((row) => listComingDates(toSeries(row), Date.now() - OPEN_ENDED)));
  return dates.flatMap((own) => own.filter((date) => canAttend(date, TIME_ZONE)).slice(0, 2));
}

export async function findSeries(id: string): Promise<StoredSeries | null> {
  const row = /^\w+$/.test(id) ? await db().event.findUnique({ where: { id, deletedAt: null }, omit }) : null;
  return row && toSeries(row);
}

function dateIn(series: StoredSeries, asked = series.plainDay): Found | null {
  const key = currentKey(series, asked);
  return key ? { series, key } : null;
}

/** The event and the day that an occurrence's id stands for. */
export async function locateOccurrence(id: string): Promise<Found | null> {
  const parts = readOccurrenceId(id);
  const series = parts && (await findSeries(parts.eventId));
  return series && dateIn(series, parts.key);
}

/** The same for a link, which may hold the id that the event had on the former site. Our own ids come first. */
export async function locateLinked(id: string): Promise<Found | null> {
  const own = await locateOccurrence(id);
  if (own || !/^[\w-]+$/.test(id)) return own;
  const former = await db().formerItem.findFirst({ where: { kind: "events", oldId: id } });
  return former && locateOccurrence(former.rowId);
}

/** An occurrence that its calendar file has since left out is found as cancelled. */
export const findOccurrence = cache(async (id: string): Promise<Occurrence | null> => {
  const found = await locateLinked(id);
  return found && ((await toOccurrences([found]))[0] ?? null);
});

export async function requireOccurrence(id: string): Promise<Occurrence> {
  const occurrence = await findOccurrence(id);
  if (!occurrence) throw new Refusal(404, "calendar.problems.noSuchEvent");
  return occurrence;
}

/** `findOccurrence` for many ids at once. Those that name nothing are left out. */
export async function findOccurrences(ids: string[]): Promise<Map<string, Occurrence>> {
  const asked = ids.flatMap((id) => {
    const parts = readOccurrenceId(id);
    return parts ? { id, ...parts } : [];
  });
  const where = { id: { in: asked.map(({ eventId }) => eventId) }, deletedAt: null };
  const events = new Map((await db().event.findMany({ where, omit })).map((row) => [row.id, toSeries(row)]));
  const found = asked.flatMap(({ id, eventId, key }) => {
    const series = events.get(eventId);
    const date = series && dateIn(series, key);
    return date ? { id, ...date } : [];
  });
  const occurrences = await toOccurrences(found);
  return new Map(found.map(({ id }, at) => [id, occurrences[at] as Occurrence]));
}

/** For an id that its series no longer has: the coming date within a month that is nearest to `start`. */
export async function findNearestDate(id: string, start: string): Promise<Occurrence | undefined> {
  const series = await findSeries(readOccurrenceId(id)?.eventId ?? "");
  if (!series) return undefined;
  const was = Date.parse(start);
  const distance = (date: Occurrence): number => Math.abs(Date.parse(date.start) - was);
  const period = { from: Math.max(Date.now(), was - 31 * DAY), to: was + 31 * DAY };
  return (await occurrencesOf([series], period))
    .filter((date) => !date.cancelled && Date.parse(date.start) > Date.now())
    .sort((a, b) => distance(a) - distance(b))[0];
}
