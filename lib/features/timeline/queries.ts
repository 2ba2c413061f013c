import { type Lang, localize } from "@/lib/common/language";
import { db } from "@/lib/server/db";
import type { ShownTimelineEntry } from "./schema";

export async function listTimeline(lang: Lang): Promise<ShownTimelineEntry[]> {
  const entries = await db().timelineEntry.findMany({ orderBy: [{ day: "asc" }, { createdAt: "asc" }] });
  return entries.map(({ id, day, videoUrl, sourceUrl, ...entry }) => ({
    id,
    day,
    title: localize(lang, { en: entry.titleEn, es: entry.titleEs }),
    body: localize(lang, { en: entry.bodyEn, es: entry.bodyEs }),
    videoUrl,
    sourceUrl,
  }));
}
