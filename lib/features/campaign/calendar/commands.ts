import { isOver } from "@/lib/common/attendance";
import { DAY } from "@/lib/common/durations";
import { merge } from "@/lib/common/merge";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import type { Submission } from "@/lib/server/submissions";
import { findPicture } from "@/lib/services/embeds/pictures";
import { correctPast, editSeries } from "./edit";
import { toEventValues } from "./form-values";
import { firstDay, keyOn, slotsOf } from "./parts";
import type { Found } from "./queries";
import { dates, events, withChange } from "./record";
import { eventForm, type EventForm, occurrenceForm } from "./schema";
import {
  isAhead,
  occurrenceOf,
  repeats,
  type Series,
  type StoredSeries,
  toColumns,
  toSeries,
} from "./series";

async function revise(before: StoredSeries, after: Series): Promise<void> {
  await db().event.update({ where: { id: before.id }, data: toColumns(after, before) });
}

/** The series after an edit that began at one of its dates, merged with what others have changed since. */
async function editedAt({ series, key }: Found, form: EventForm): Promise<Series> {
  const zone = await getTimeZone();
  const theirs = toEventValues(series, zone, key);
  const { base = theirs, choices, scope, ...typed } = form;
  const { merged, clashes } = merge({ base, mine: { ...theirs, ...typed }, theirs, choices });
  if (Object.keys(clashes).length > 0) throw new Refusal(409, "editor.conflict.refusal", { clashes });
  if (merged.picture !== theirs.picture && merged.picture && !(await findPicture(merged.picture, "en")))
    throw new Refusal(400, "pictures.field.gone", { field: "picture" });
  const values = { ...eventForm.parse(merged), rule: theirs.rule };
  return editSeries(series, values, zone, { key, all: scope === "all" });
}

/** Saves the event form: for a whole event or, `from` one of its dates, for that date, those that follow, or all. */
export function saveEventForm(
  { from, scope, pastWords, pinned, ...form }: EventForm,
  author: string,
  submission?: Submission,
): Promise<StoredSeries> {
  return events.inTurn(async () => {
    if (!from && scope && scope !== "all")
      throw new Refusal(400, "calendar.problems.whichDate", { field: "from" });
    const date = from ? await dates.require(from) : undefined;
    if (date && date.series.id !== form.id) throw new Refusal(404, "calendar.problems.noSuchEvent");
    // The form of one date sends the pin as it found it, which must not undo another editor's change.
    if (date && pinned !== undefined && pinned !== form.base?.pinned)
      await events.save({ id: form.id, pinned, edited: date.series }, author);
    if (date && scope === "this") {
      await dates.save(occurrenceForm.parse({ ...form, id: from }), author);
      return toSeries(await events.require(date.series.id));
    }
    const edit = date
      ? { id: form.id, edited: await editedAt(date, { ...form, scope }) }
      : { ...form, pinned };
    const saved = toSeries(await events.save(edit, author, submission));
    if (pastWords) await revise(saved, correctPast(saved));
    return saved;
  });
}

/** The dates that went by while a series was cancelled were not held, whatever becomes of the rest. */
function withMissed(series: Series): Series["changes"] {
  const changes = { ...series.changes };
  if (!series.cancelledAt) return changes;
  for (const { key } of slotsOf(
    series,
    Math.floor(series.cancelledAt.getTime() / DAY) - 1,
    Date.now() / DAY + 1,
  )) {
    const date = occurrenceOf(series, key);
    if (date.cancelled && isOver(date, series.zone)) changes[key] = { ...changes[key], cancelled: true };
  }
  return changes;
}

export function cancelEvent(id: string, cancelled: boolean): Promise<void> {
  return events.inTurn(async () => {
    const series = toSeries(await events.require(id));
    if (!repeats(series)) {
      const key = keyOn(series, firstDay(series));
      return revise(series, withChange({ series, key }, { ...occurrenceOf(series, key), cancelled }));
    }
    if (cancelled === series.cancelled) return;
    const cancelledAt = cancelled && isAhead(series, Date.now()) ? new Date() : null;
    await revise(series, { ...series, cancelled, cancelledAt, changes: withMissed(series) });
  });
}

export function cancelOccurrence(id: string, cancelled: boolean): Promise<void> {
  return events.inTurn(async () => {
    const found = await dates.require(id);
    const change = { ...found.series.changes[found.key], removed: undefined, dropped: undefined, cancelled };
    await revise(found.series, withChange(found, change));
  });
}

export const lifecycle = events.lifecycle();
