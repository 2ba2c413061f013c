import { isOver } from "@/lib/common/attendance";
import { dayIn } from "@/lib/common/dates";
import { DAY } from "@/lib/common/durations";
import { addDays, dayNumber, ruleParts } from "@/lib/common/recurrence";
import { type Days, type Departure, isOnward, timesOn } from "@/lib/common/series";
import type { Times } from "@/lib/common/occurrences";
import type { Event, Prisma } from "@/lib/server/generated/client";
import { keyOfFormer } from "./former";
import {
  dayOf,
  firstDay,
  type Part,
  type Parted,
  partOf,
  partOn,
  partsFrom,
  partsOf,
  scheduledDay,
} from "./parts";
import { staleAfterEdit } from "./translation";

export const DETAILS = [
  "titleEn",
  "titleEs",
  "descriptionEn",
  "descriptionEs",
  "location",
  "picture",
] as const;
export type Details = Record<(typeof DETAILS)[number], string> & { cancelled: boolean };

export type Change = Departure & Partial<Details>;

/** Everything about an event that admins or a file decide. */
export interface Series extends Parted, Details {
  /** A cancellation spares the dates that were over by then. */
  cancelledAt?: Date | null;
  /** By a date's key; or by a scheduled day and "+", for all dates from that day on. */
  changes: Record<string, Change>;
}

export type StoredSeries = Series &
  Pick<Event, "id" | "plainDay" | "sequence" | "updatedAt" | "stale" | "pinned"> & { formerDays: Days[] };

export function toSeries(row: Omit<Event, "imported">): StoredSeries {
  return {
    ...row,
    changes: row.changes as Series["changes"],
    keys: row.keys as Part["keys"],
    earlier: row.earlier as unknown as Part[],
    formerDays: row.formerDays as Days[],
  };
}

export function detailsOf(values: Omit<Details, "cancelled">): Omit<Details, "cancelled"> {
  const { titleEn, titleEs, descriptionEn, descriptionEs, location, picture } = values;
  return { titleEn, titleEs, descriptionEn, descriptionEs, location, picture };
}

export function repeats({ rule, earlier = [], changes }: Series): boolean {
  return (
    rule !== "" ||
    earlier.length > 0 ||
    Object.values(changes).some(({ extra, dropped }) => extra && !dropped)
  );
}

export function hasOccurrence(series: Series, key: string): boolean {
  return series.changes[key]?.extra === true || scheduledDay(series, key) !== undefined;
}

/** Whether it has a date today or later. */
export function isAhead(series: Series, now: number): boolean {
  if (!Number.isFinite(now)) return true;
  const today = dayIn(series.zone, now);
  const own = Object.entries(series.changes).filter(([, { extra, start }]) => extra ?? start);
  return partsFrom(partsOf(series), today).length > 0 || own.some(([key, { start = key }]) => start >= today);
}

/** The key of the date that an address names. Null while the series lacks it. */
export function currentKey(series: StoredSeries, key: string): string | null {
  return [key, keyOfFormer(series.formerDays, key)].find((one) => hasOccurrence(series, one)) ?? null;
}

export function occurrenceId({ id, plainDay }: StoredSeries, key: string): string {
  return key === plainDay ? id : `${id}-${key}`;
}

/** The event's id, and the key unless the id is the plain one. Null for what cannot be an id. */
export function readOccurrenceId(id: string): { eventId: string; key?: string } | null {
  const [, eventId, key] = /^([0-9a-z]+)(?:-((?:19|20|21)\d\d-\d\d-\d\d(?:-\d{4})?))?$/.exec(id) ?? [];
  return eventId ? { eventId, key } : null;
}

const onwardKeys = new WeakMap<Series["changes"], string[]>();

/** The keys of a series' changes to "this and all later dates", in order. */
function onwardKeysOf({ changes }: Series): string[] {
  const keys = onwardKeys.get(changes) ?? Object.keys(changes).filter(isOnward).sort();
  onwardKeys.set(changes, keys);
  return keys;
}

/** The change to "this and all later dates" that holds on a scheduled day, with its times on that day. */
export function onwardAt(series: Series, day: string): Change {
  const from = onwardKeysOf(series).findLast((key) => key.slice(0, 10) <= day) ?? "";
  const { start, end, ...words } = series.changes[from] ?? {};
  if (!start || !end) return words;
  const moved = addDays(day, dayNumber(start) - dayNumber(from));
  return { ...words, ...timesOn({ start, end, zone: series.zone }, moved) };
}

/** The most days by which an occurrence without times of its own starts before its day, and ends after it. */
export function reachOf(series: Series): { before: number; after: number } {
  const lengths = partsOf(series).map(({ start, end }) => dayNumber(end) - dayNumber(start));
  const reach = { before: 0, after: Math.max(...lengths) };
  for (const key of onwardKeysOf(series)) {
    const { start = key, end = key } = series.changes[key] ?? {};
    reach.before = Math.max(reach.before, dayNumber(key) - dayNumber(start));
    reach.after = Math.max(reach.after, dayNumber(end) - dayNumber(key));
  }
  return reach;
}

export function isRemoved(series: Series, key: string): boolean {
  const { removed, dropped } = series.changes[key] ?? {};
  if (removed || dropped) return true;
  const ended = onwardKeysOf(series).some((from) => series.changes[from]?.removed);
  return ended && onwardAt(series, dayOf(series, key)).removed === true;
}

/** An occurrence as it would be without a change of its own. */
export function usualOn(series: Series, key: string): Details & Times {
  const day = dayOf(series, key);
  return {
    ...detailsOf(series),
    cancelled: false,
    ...timesOn(partOn(series, day), day),
    ...onwardAt(series, day),
  };
}

/** One occurrence with its changes applied, still in the series' zone. */
export function occurrenceOf(series: Series, key: string): Details & Times {
  const own = { ...usualOn(series, key), ...series.changes[key] };
  const held = series.cancelledAt && isOver(own, series.zone, series.cancelledAt.getTime());
  return { ...own, cancelled: (series.cancelled && !held) || own.cancelled || isRemoved(series, key) };
}

/** Whether a date is an ordinary one of a series that comes round every week. */
export function isWeekly(series: Series, key: string): boolean {
  const { FREQ = "", INTERVAL = "1" } = ruleParts(partOn(series, dayOf(series, key)).rule);
  if (!["WEEKLY", "DAILY"].includes(FREQ) || Number(INTERVAL) !== 1) return false;
  const change = series.changes[key];
  if (!change) return true;
  // A change that was undone leaves the usual values behind.
  const usual: Change = { extra: false, removed: false, ...usualOn(series, key) };
  return Object.entries(change).every(([field, value]) => value === usual[field as keyof Change]);
}

type Columns = Omit<Prisma.EventCreateManyInput, "id">;

/** The columns to store. `before` is the event as it stood, unless it is new. */
export function toColumns(series: Series, before?: StoredSeries): Columns {
  const { start, rule, lastDay, cancelled, changes, earlier = [] } = series;
  const times = Object.entries(changes).flatMap(([key, change]) => [
    change.start ?? key.slice(0, 10),
    change.end ?? key.slice(0, 10),
  ]);
  const days = [earlier[0]?.start ?? start, lastDay || start, ...times].map(dayNumber);
  const reach = reachOf(series);
  return {
    ...detailsOf(series),
    ...partOf(series),
    earlier: earlier as unknown as Prisma.InputJsonArray,
    cancelled,
    cancelledAt: (cancelled && series.cancelledAt) || null,
    changes: changes as Prisma.InputJsonObject,
    plainDay: before?.plainDay ?? firstDay(earlier[0] ?? series),
    stale: before ? staleAfterEdit(before, series) : null,
    // The margins cover any zone's offset.
    earliest: new Date((Math.min(...days) - 1) * DAY),
    latest: rule && !lastDay ? null : new Date((Math.max(...days) + reach.after + 2) * DAY),
    sequence: before ? before.sequence + 1 : 0,
  };
}
