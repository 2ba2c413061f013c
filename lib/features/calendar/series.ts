import { DAY, dayNumber } from "@/lib/common/recurrence";
import { type Departure, fallsOn, type Schedule, timesOn } from "@/lib/common/series";
import type { Times } from "@/lib/common/occurrences";
import type { Event, Prisma } from "@/lib/server/generated/client";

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

/** Everything about an event that admins or a file decide. A change's key starts with its original day. */
export interface Series extends Schedule, Details {
  changes: Record<string, Change>;
}

export type StoredSeries = Series & Pick<Event, "id" | "plainDay" | "sequence" | "updatedAt">;

export function toSeries(row: Omit<Event, "imported">): StoredSeries {
  return { ...row, changes: row.changes as Series["changes"] };
}

export function detailsOf({
  titleEn,
  titleEs,
  descriptionEn,
  descriptionEs,
  location,
  picture,
}: Omit<Details, "cancelled">): Omit<Details, "cancelled"> {
  return { titleEn, titleEs, descriptionEn, descriptionEs, location, picture };
}

export function repeats({ rule, changes }: Series): boolean {
  return rule !== "" || Object.values(changes).some(({ extra }) => extra);
}

export function hasOccurrence(series: Series, key: string): boolean {
  return series.changes[key]?.extra === true || fallsOn(series, key);
}

export function occurrenceId({ id, plainDay }: StoredSeries, key: string): string {
  return key === plainDay ? id : `${id}-${key}`;
}

/** The event's id, and the key unless the id is the plain one. Null for what cannot be an id. */
export function readOccurrenceId(id: string): { eventId: string; key?: string } | null {
  const [, eventId, key] = /^([0-9a-z]+)(?:-((?:19|20|21)\d\d-\d\d-\d\d(?:-\d{4})?))?$/.exec(id) ?? [];
  return eventId ? { eventId, key } : null;
}

/** One occurrence with its changes applied, still in the series' zone. */
export function occurrenceOf(series: Series, key: string): Details & Times {
  const change = series.changes[key] ?? {};
  const cancelled = series.cancelled || change.cancelled === true || change.removed === true;
  return { ...detailsOf(series), ...timesOn(series, key.slice(0, 10)), ...change, cancelled };
}

type Columns = Omit<Prisma.EventCreateManyInput, "id">;

/** The columns to store. `before` is the event as it stood, unless it is new. */
export function toColumns(series: Series, before?: StoredSeries): Columns {
  const { zone, start, end, rule, lastDay, cancelled, changes } = series;
  const times = Object.entries(changes).flatMap(([key, change]) => [
    change.start ?? key.slice(0, 10),
    change.end ?? key.slice(0, 10),
  ]);
  const days = [start, lastDay || start, ...times].map(dayNumber);
  const length = dayNumber(end) - dayNumber(start);
  return {
    ...detailsOf(series),
    ...{ zone, start, end, rule, lastDay, cancelled },
    changes: changes as Prisma.InputJsonObject,
    plainDay: before && repeats(before) && repeats(series) ? before.plainDay : start.slice(0, 10),
    // The margins cover any zone's offset.
    earliest: new Date((Math.min(...days) - 1) * DAY),
    latest: rule && !lastDay ? null : new Date((Math.max(...days) + length + 2) * DAY),
    sequence: before ? before.sequence + 1 : 0,
  };
}
