import { type Lang, localize } from "@/lib/common/language";
import { db } from "@/lib/server/db";
import type { TimelineEntry } from "@/lib/server/generated/client";
import type { ShownTimelineEntry, StoredEntry } from "./schema";

function toStored({
  id,
  day,
  videoUrl,
  sourceUrl,
  version,
  stale,
  sample,
  ...row
}: TimelineEntry): StoredEntry {
  const [title, body] = [
    { en: row.titleEn, es: row.titleEs },
    { en: row.bodyEn, es: row.bodyEs },
  ];
  return { id, day, title, body, videoUrl, sourceUrl, version, stale, sample };
}

export async function listEntries(): Promise<StoredEntry[]> {
  const rows = await db().timelineEntry.findMany({
    where: { deletedAt: null },
    orderBy: [{ day: "asc" }, { createdAt: "asc" }],
  });
  return rows.map(toStored);
}

export async function findEntry(id: string): Promise<StoredEntry | null> {
  const row = await db().timelineEntry.findUnique({ where: { id, deletedAt: null } });
  return row && toStored(row);
}

export async function listTimeline(lang: Lang): Promise<ShownTimelineEntry[]> {
  return (await listEntries()).map((entry) => ({
    ...entry,
    title: localize(lang, entry.title),
    body: localize(lang, entry.body),
  }));
}
