import { inZone } from "@/lib/common/series";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { Event } from "@/lib/server/generated/client";
import { RecordKind } from "@/lib/services/records/kind";
import { editSeries, scheduleOf } from "./edit";
import { timesFrom, toEventForm, toFields } from "./form-values";
import { reschedule } from "./moves";
import { reword } from "./onward";
import { type Found, locateOccurrence } from "./queries";
import { type EventFields, eventForm, type EventValues, occurrenceForm } from "./schema";
import {
  type Change,
  DETAILS,
  detailsOf,
  occurrenceOf,
  repeats,
  type Series,
  toColumns,
  toSeries,
  usualOn,
} from "./series";

/** A save may bring the series already `edited`, when its form showed one date and not the whole. */
export const events = new RecordKind<Event, EventValues & { edited?: Series }>({
  kind: "event",
  table: "Event",
  gone: "calendar.problems.noSuchEvent",
  lock: "events",
  texts: ["title", "description"],
  notRestored: ["pinned"],
  publicWhile: (isOn) => isOn("standouts"),
  read: async (row) => toEventForm(toSeries(row), await getTimeZone()),
  write: async ({ edited, rule = "", pinned, ...merged }, row) => {
    const before = row ? toSeries(row) : undefined;
    if (edited) return { ...toColumns(edited, before), pinned };
    // Two changes that are each right can be wrong together, such as a later start and an earlier end.
    const [form, zone] = [{ ...eventForm.parse(merged), rule }, await getTimeZone()];
    if (before) return { ...toColumns(editSeries(before, form, zone), before), pinned };
    const added = { ...detailsOf(form), ...scheduleOf(form, zone), cancelled: false, changes: {} };
    return { ...toColumns(added), pinned };
  },
  beforeBringingBack: async ({ sequence }) => ({ sequence: sequence + 1 }),
  beforePurge: (ids) =>
    db().$executeRaw`DELETE FROM "Revision" WHERE substring(subject FROM '^date:([0-9a-z]+)') = ANY(${ids})`,
});

/** The series with a change to one date. The only date of an event is the event itself. */
export function withChange({ series, key }: Found, change: Change): Series {
  if (repeats(series)) return { ...series, changes: { ...series.changes, [key]: change } };
  const own = { ...usualOn(series, key), ...change };
  const changes = Object.fromEntries(Object.entries(series.changes).filter(([one]) => one !== key));
  const alone = reword(
    { ...series, changes },
    { ...detailsOf(own), cancelled: change.cancelled ?? series.cancelled },
    "",
  );
  const moved = own.start !== series.start || own.end !== series.end;
  return moved ? reschedule(alone, { ...series, start: own.start, end: own.end }) : alone;
}

/** One date of an event. Whatever is left as the series has it goes on following the series. */
export const dates = new RecordKind<Found & Partial<Event>, EventFields>({
  kind: "date",
  table: "Event",
  gone: "calendar.problems.noSuchEvent",
  lock: "events",
  title: ({ series }) => series.titleEs || series.titleEn,
  find: async (id) => {
    const found = await locateOccurrence(id);
    return found && { ...found, id: found.series.id };
  },
  read: async ({ series, key }) => toFields(occurrenceOf(series, key), await getTimeZone()),
  write: async (merged, found, id) => {
    const form = occurrenceForm.parse({ ...merged, id });
    const { series, key } = found as Found;
    const usual = usualOn(series, key);
    const { extra, removed, dropped, cancelled } = series.changes[key] ?? {};
    const typed = timesFrom(form, await getTimeZone());
    const times = { start: inZone(typed.start, series.zone), end: inZone(typed.end, series.zone) };
    const change: Change = repeats(series)
      ? { extra, removed, dropped, cancelled }
      : { cancelled: occurrenceOf(series, key).cancelled };
    if (times.start !== usual.start || times.end !== usual.end) Object.assign(change, times);
    for (const name of DETAILS) if (form[name] !== usual[name]) change[name] = form[name];
    return toColumns(withChange({ series, key }, change), series);
  },
});
