import { isDeepStrictEqual } from "node:util";
import { batchesOf } from "@/lib/common/group";
import type { Lang } from "@/lib/common/language";
import { expand } from "@/lib/features/campaign/calendar/expansion";
import { events } from "@/lib/features/campaign/calendar/record";
import { toColumns, toSeries } from "@/lib/features/campaign/calendar/series";
import { staleAfterImport } from "@/lib/features/campaign/calendar/translation";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { digest, newId } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { mapInSlices } from "@/lib/server/slices";
import {
  type CalendarFile,
  type FileEvent,
  type PassedOver,
  readCalendarFile,
} from "@/lib/services/icalendar/read";
import type { Revision } from "@/lib/services/icalendar/revisions";
import type { FileSeries } from "@/lib/services/icalendar/series";
import { latestOf, withSplitsJoined } from "@/lib/services/icalendar/splits";
import { type Imported, mergeSeries } from "./merge";
import { FILE_LIMIT, type ImportReport } from "./schema";
import { claimEvents, sourceOfFile, splitsThatStandAlone } from "./sources";
import { WITHOUT_DESCRIPTION, withoutUnseen } from "./unseen";
import { BATCH, judge, type Offer } from "./verdicts";

/** Fewer than a request may list, to leave room for the events that are here already. */
const MOST_REPEATS = 20_000;

/** A calendar on its way in. */
export interface Incoming {
  file: CalendarFile;
  lang: Lang;
  source: string;
}

/** As much of an offer as is to be published. */
export interface Taken {
  series: FileSeries;
  bare?: boolean;
}

/** Gives nothing for an event that is left out. */
type Take = (offer: Offer) => Taken | undefined;

export function taken({ series, stored }: Offer, bare = stored?.imported.bare): Taken {
  return bare
    ? { series: withoutUnseen(series, stored?.imported.series, WITHOUT_DESCRIPTION), bare }
    : { series };
}

const asJson = (imported: Imported): Prisma.InputJsonObject => imported as unknown as Prisma.InputJsonObject;

/** Notes how late a word the files have had on some events, by their import keys. */
async function noteRevisions(revisions: Record<string, Revision | undefined>): Promise<void> {
  await db().$executeRaw`
    UPDATE "Event" SET "imported" = jsonb_set("imported", '{revision}', noted.value)
    FROM jsonb_each(${JSON.stringify(revisions)}::text::jsonb) AS noted WHERE "importKey" = noted.key`;
}

async function importBatch(
  batch: FileEvent[],
  fileLang: Lang,
  take: Take,
  report: ImportReport,
): Promise<void> {
  const { offers, unchanged, skipped } = await judge(batch);
  const added: Prisma.EventCreateManyInput[] = [];
  for (const offer of offers) {
    const { importKey, revision, stored, isNew } = offer;
    const { series, bare } = take(offer) ?? {};
    if (!series) continue;
    if (!stored) {
      const imported = asJson({ lang: fileLang, series, revision, bare });
      added.push({ id: newId(), importKey, imported, ...toColumns(mergeSeries(series, fileLang)) });
      continue;
    }
    // The language is that of the first import: another would put the file's words over a translation.
    const { lang, series: file } = stored.imported;
    const imported = asJson({ lang, series, revision, bare });
    const { id, updatedAt } = stored.row;
    if (!isNew && isDeepStrictEqual(file, series)) {
      if (bare !== stored.imported.bare)
        await db().event.update({ where: { id }, data: { imported, updatedAt } });
      unchanged.set(importKey, revision);
      continue;
    }
    const ours = toSeries(stored.row);
    const merged = mergeSeries(series, lang, { ours, file });
    const stale = staleAfterImport(ours, merged, latestOf(series), lang);
    await db().event.update({
      where: { id },
      data: { ...toColumns(merged, ours), stale, imported, deletedAt: null },
    });
    report.updated++;
  }
  await noteRevisions(Object.fromEntries(unchanged));
  report.skipped.push(...skipped);
  report.unchanged += unchanged.size;
  report.added += (await db().event.createMany({ data: added })).count;
}

/** Takes down the events that were public when they were imported and are private now. */
async function withdraw(skipped: PassedOver[]): Promise<void> {
  const revisions = Object.fromEntries(
    skipped.flatMap(({ uid, reason, revision }) =>
      uid && reason === "private" ? [[digest(uid), revision]] : [],
    ),
  );
  await noteRevisions(revisions);
  await db().$executeRaw`
    UPDATE "Event" SET "deletedAt" = now(), "imported" = "imported" || '{"withdrawn": true}'
    WHERE "deletedAt" IS NULL AND "importKey" = ANY(${Object.keys(revisions)}::text[])`;
}

/** Refuses, before anything is stored, a calendar with more repeats than the site could list. */
export async function readCalendar(bytes: Buffer): Promise<CalendarFile> {
  const read = await readCalendarFile(bytes, await getTimeZone());
  const file = withSplitsJoined(read, await splitsThatStandAlone(read));
  const whole = await mapInSlices(file.events, ({ series }) => mergeSeries(series, "en"));
  await mapInSlices(expand(whole, {}, MOST_REPEATS), () => null);
  return file;
}

export async function incomingFile(upload: File, lang: Lang): Promise<Incoming> {
  if (upload.size > FILE_LIMIT) throw new Refusal(413, "errors.tooLarge", { values: { size: "4 MB" } });
  const file = await readCalendar(Buffer.from(await upload.arrayBuffer()));
  return { file, lang, source: await sourceOfFile(file) };
}

/** Adds a calendar's events, and updates those that an earlier import brought. Others are left alone. */
export async function bringIn({ file, lang, source }: Incoming, take: Take): Promise<ImportReport> {
  const skipped = file.skipped.map(({ title, reason }) => ({ title, reason }));
  const report: ImportReport = { added: 0, updated: 0, unchanged: 0, skipped };
  await withdraw(file.skipped);
  for (const batch of batchesOf(file.events, BATCH))
    await events.inTurn(() => importBatch(batch, lang, take, report));
  await events.inTurn(() => claimEvents(file, source));
  return report;
}

/** With no preview: all of a file, but for the descriptions that an editor has turned down before. */
export async function importEvents(upload: File, lang: Lang): Promise<ImportReport> {
  return bringIn(await incomingFile(upload, lang), taken);
}
