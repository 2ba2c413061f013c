import { isDeepStrictEqual } from "node:util";
import type { Lang } from "@/lib/common/language";
import { getSettings } from "@/lib/features/site/queries";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { digest, newId } from "@/lib/server/keys";
import { type FileEvent, readCalendarFile } from "@/lib/services/icalendar/read";
import { changingEvents } from "./commands";
import { expand } from "./expansion";
import { eventIdInUid } from "./feed";
import { type Imported, mergeSeries } from "./merge";
import type { ImportReport } from "./schema";
import { toColumns, toSeries } from "./series";

/** Others get the database between batches. An import that stops halfway can simply be repeated. */
const BATCH = 200;

const asJson = (imported: Imported): Prisma.InputJsonObject => imported as unknown as Prisma.InputJsonObject;

async function importBatch(events: FileEvent[], fileLang: Lang, report: ImportReport): Promise<void> {
  const keys = events.map(({ uid }) => digest(uid));
  const ids = events.flatMap(({ uid }) => eventIdInUid(uid) ?? []);
  const rows = await db().event.findMany({
    where: { OR: [{ importKey: { in: keys } }, { id: { in: ids } }] },
  });
  const added: Prisma.EventCreateManyInput[] = [];
  for (const { uid, series, amend } of events) {
    const importKey = digest(uid);
    const row = rows.find((stored) => stored.importKey === importKey);
    if (!row) {
      const imported = asJson({ lang: fileLang, series });
      const own = rows.some(({ id }) => id === eventIdInUid(uid));
      if (own) report.skipped.push({ title: series.title, reason: "own" });
      else added.push({ id: newId(), importKey, imported, ...toColumns(mergeSeries(series, fileLang)) });
      continue;
    }
    // The language is that of the first import: another would put the file's words over a translation.
    const { lang, series: file, withdrawn } = row.imported as unknown as Imported;
    const now = amend?.(file) ?? series;
    if (row.deletedAt && (!withdrawn || amend))
      report.skipped.push({ title: series.title, reason: "deleted" });
    else if (!row.deletedAt && isDeepStrictEqual(file, now)) report.unchanged++;
    else {
      const ours = toSeries(row);
      const columns = toColumns(mergeSeries(now, lang, { ours, file }), ours);
      const data = { ...columns, imported: asJson({ lang, series: now }), deletedAt: null };
      await db().event.update({ where: { id: row.id }, data });
      report.updated++;
    }
  }
  report.added += (await db().event.createMany({ data: added })).count;
}

/** Takes down the events that were public when they were imported and are private now. */
async function withdraw(uids: string[]): Promise<void> {
  await db().$executeRaw`
    UPDATE "Event" SET "deletedAt" = now(), "imported" = "imported" || '{"withdrawn": true}'
    WHERE "deletedAt" IS NULL AND "importKey" = ANY(${uids.map(digest)}::text[])`;
}

/** Adds a file's events, and updates those that an earlier import brought. Others are left alone. */
export async function importEvents(file: File, lang: Lang): Promise<ImportReport> {
  const { TIME_ZONE } = await getSettings();
  const { events, skipped } = await readCalendarFile(Buffer.from(await file.arrayBuffer()), TIME_ZONE);
  // Refuses, before anything is stored, a file with more repeats than the calendar could list.
  expand(
    events.map(({ series }) => mergeSeries(series, lang)),
    {},
  );
  const report: ImportReport = {
    added: 0,
    updated: 0,
    unchanged: 0,
    skipped: skipped.map(({ title, reason }) => ({ title, reason })),
  };
  await withdraw(skipped.flatMap(({ uid, reason }) => (uid && reason === "private" ? uid : [])));
  for (let at = 0; at < events.length; at += BATCH) {
    await changingEvents(() => importBatch(events.slice(at, at + BATCH), lang, report));
  }
  return report;
}
