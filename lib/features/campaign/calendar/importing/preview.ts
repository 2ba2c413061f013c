// An import in two steps: what it would do, and then what the editor chose.
import { createHash } from "node:crypto";
import { overAt } from "@/lib/common/attendance";
import { batchesOf } from "@/lib/common/group";
import { localize } from "@/lib/common/language";
import { instantOf, inZone } from "@/lib/common/series";
import { events } from "@/lib/features/campaign/calendar/record";
import { repeats, type Series, toColumns, toSeries } from "@/lib/features/campaign/calendar/series";
import { getSettings } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { mapInSlices } from "@/lib/server/slices";
import type { CalendarFile } from "@/lib/services/icalendar/read";
import { latestOf, stretchesOf } from "@/lib/services/icalendar/splits";
import { bringIn, type Incoming, taken } from "./import";
import { mergeSeries } from "./merge";
import type { Choice, Choices, ImportPreview, ImportReport, OfferedEvent, PreviewedEvent } from "./schema";
import { listLeft } from "./sources";
import { mayHoldPasscode } from "./unseen";
import { BATCH, HANDLE_LENGTH, handleOf, judge, type Offer } from "./verdicts";

/** Of what a calendar says, and not of its bytes: Google stamps and orders them anew for each download. */
async function digestOf(file: CalendarFile): Promise<string> {
  const hash = createHash("sha256");
  const ordered = file.events.toSorted((a, b) => (a.uid < b.uid ? -1 : 1));
  await mapInSlices(ordered, ({ uid, series }) => {
    for (const stretch of stretchesOf(series)) {
      const changes = Object.entries(stretch.changes).sort(([a], [b]) => (a < b ? -1 : 1));
      hash.update(JSON.stringify([uid, { ...stretch, changes }]));
    }
  });
  return hash.digest("hex");
}

export function isOver(series: Series): boolean {
  if (!repeats(series)) return instantOf(overAt(series), series.zone) < Date.now();
  const { latest } = toColumns(series);
  return !!latest && latest < new Date();
}

function previewed(handle: string, series: Series, zone: string): PreviewedEvent {
  return {
    handle,
    title: localize("en", { en: series.titleEn, es: series.titleEs }).text,
    start: inZone(series.start, zone),
    end: inZone(series.end, zone),
    repeats: repeats(series),
    over: isOver(series),
  };
}

function offered(
  { handle, series, isNew, cut, stored }: Offer,
  settled: Set<string>,
  zone: string,
): OfferedEvent {
  const { title, location, description, cancelled } = latestOf(series);
  const others = stretchesOf(series).flatMap((stretch) => [stretch, ...Object.values(stretch.changes)]);
  const words = others.flatMap((date) => [date.title, date.location, date.description]);
  const otherWords = [...new Set(words)].filter(
    (text): text is string => !!text && ![title, location, description].includes(text),
  );
  const risky = [title, location, description, ...otherWords].some(mayHoldPasscode);
  const leftOut = !stored && settled.has(handle);
  const before: Choice | undefined = leftOut ? "omit" : stored?.imported.bare ? "bare" : undefined;
  const cautious = isNew && mayHoldPasscode(title) ? "omit" : "bare";
  return {
    ...previewed(handle, mergeSeries(series, "en"), zone),
    ...{ isNew, cut, cancelled, location, description, otherWords },
    mayHoldPasscode: risky,
    choice: before ?? (risky ? cautious : "whole"),
    chosenBefore: !!before,
  };
}

/** What needs a decision comes first, then what is coming, then what is past. */
function inOrderOfNeed(a: OfferedEvent, b: OfferedEvent): number {
  return (
    +a.chosenBefore - +b.chosenBefore ||
    +b.mayHoldPasscode - +a.mayHoldPasscode ||
    +a.over - +b.over ||
    (Date.parse(a.start) - Date.parse(b.start)) * (a.over ? -1 : 1)
  );
}

/** Stores nothing. `settled` has the events that were published or left out before. */
export async function previewImport(
  { file, source }: Incoming,
  settled: string[] = [],
): Promise<ImportPreview> {
  const { TIME_ZONE } = await getSettings();
  const known = new Set(settled);
  const preview: ImportPreview = {
    seen: await digestOf(file),
    events: [],
    unchanged: 0,
    skipped: file.skipped.map(({ title, reason }) => ({ title, reason })),
    left: await mapInSlices(await listLeft(file, source), (row) =>
      previewed(handleOf(row.importKey), toSeries(row), TIME_ZONE),
    ),
  };
  for (const batch of batchesOf(file.events, BATCH)) {
    const { offers, unchanged, skipped } = await judge(batch);
    preview.events.push(...(await mapInSlices(offers, (offer) => offered(offer, known, TIME_ZONE))));
    preview.unchanged += unchanged.size;
    preview.skipped.push(...skipped);
  }
  preview.events.sort(inOrderOfNeed);
  return preview;
}

/** Refuses if the calendar no longer says what the editor saw. */
export async function importAsChosen(incoming: Incoming, choices: Choices): Promise<ImportReport> {
  const { file, source } = incoming;
  if (choices.seen !== (await digestOf(file))) throw new Refusal(409, "calendar.problems.changedSince");
  const chosen = (name: "bare" | "omit" | "remove"): Set<string> => new Set(choices[name].split(","));
  const [bare, omit, remove] = [chosen("bare"), chosen("omit"), chosen("remove")];
  const report = await bringIn(incoming, (offer) =>
    omit.has(offer.handle) ? undefined : taken(offer, bare.has(offer.handle)),
  );
  const removed = await events.inTurn(async () => {
    // One that was taken down, and is now left out, is not offered again.
    await db().$executeRaw`
      UPDATE "Event" SET "imported" = "imported" - 'withdrawn'
      WHERE "deletedAt" IS NOT NULL AND left("importKey", ${HANDLE_LENGTH}::int) = ANY(${[...omit]}::text[])`;
    const gone = (await listLeft(file, source)).filter(({ importKey }) => remove.has(handleOf(importKey)));
    // Marked as withdrawn, so that one is offered again should it return to its calendar.
    return db().$executeRaw`
      UPDATE "Event" SET "deletedAt" = now(), "imported" = "imported" || '{"withdrawn": true}'
      WHERE id = ANY(${gone.map(({ id }) => id)}::text[])`;
  });
  return { ...report, removed };
}
