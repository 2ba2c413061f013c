import type { z } from "zod";
import { attachEmbeds, type Embeds, fileIdAt } from "@/lib/common/embeds";
import { type Lang, localize } from "@/lib/common/language";
import type { Stretch } from "@/lib/common/turns";
import type { listRequest } from "@/lib/i18n/fields";
import { findEmbeds } from "@/lib/services/embeds";
import { files } from "@/lib/i18n/files";
import { db } from "@/lib/server/db";
import type { TimelineEntry } from "@/lib/server/generated/client";
import { findStretch } from "@/lib/server/paging";
import { withoutHiddenSample } from "@/lib/server/sample";
import { matching } from "@/lib/server/search";
import { findPictures } from "@/lib/services/embeds/pictures";
import type { ShownTimelineEntry, Source, StoredEntry } from "./schema";

function toStored(row: TimelineEntry): StoredEntry {
  const { id, day, videoUrl, picture, keyMoment, version, stale, sample } = row;
  return {
    ...{ id, day, videoUrl, picture, keyMoment, version, stale, sample },
    title: { en: row.titleEn, es: row.titleEs },
    body: { en: row.bodyEn, es: row.bodyEs },
    sources: row.sources as Source[],
  };
}

const ENTRIES_PER_PAGE = 40;

const KEPT = { deletedAt: null };
const IN_ORDER = [{ day: "asc" }, { createdAt: "asc" }, { id: "asc" }] as const;
const SEARCHED = ["day", "titleEn", "titleEs", "bodyEn", "bodyEs"];

/**
 * The entry that a page starts at, even if it was deleted since. A number is a place in the timeline, from 1, which is
 * all that the first links to notes say of their entry.
 */
export function findStart(from: string): Promise<TimelineEntry | null> {
  return /^[1-9]\d{0,4}$/.test(from)
    ? db().timelineEntry.findFirst({ where: KEPT, orderBy: [...IN_ORDER], skip: Number(from) - 1 })
    : db().timelineEntry.findUnique({ where: { id: from } });
}

async function idsInOrder(take?: number): Promise<string[]> {
  const select = { id: true };
  const rows = await db().timelineEntry.findMany({ where: KEPT, orderBy: [...IN_ORDER], select, take });
  return rows.map(({ id }) => id);
}

export async function findLastEntry(): Promise<string | undefined> {
  const orderBy = [{ day: "desc" }, { createdAt: "desc" }, { id: "desc" }] as const;
  return (await db().timelineEntry.findFirst({ where: KEPT, orderBy: [...orderBy] }))?.id;
}

/** Where the pages after the first start. */
export async function listPageStarts(): Promise<string[]> {
  return (await idsInOrder()).filter((_, place) => place > 0 && place % ENTRIES_PER_PAGE === 0);
}

/** The `from` of a page that shows an entry, or the place where it was. None when the first page does. */
export async function pageWith(id: string, size = ENTRIES_PER_PAGE): Promise<string | undefined> {
  const first = await idsInOrder(size + 1);
  return first.length <= size || first.slice(0, -1).includes(id) ? undefined : id;
}

export async function listEntries(
  { from, search }: z.output<typeof listRequest> = {},
  size = ENTRIES_PER_PAGE,
): Promise<Stretch<StoredEntry>> {
  const start = from ? await findStart(from) : null;
  const found = await matching("TimelineEntry", SEARCHED, search);
  const { rows, turns } = await findStretch(
    {
      size,
      from: { day: start?.day, createdAt: start?.createdAt, id: start?.id },
      oldestFirst: true,
    },
    ({ where, ...page }) => db().timelineEntry.findMany({ ...page, where: { ...where, ...KEPT, ...found } }),
  );
  return { rows: rows.map(toStored), turns };
}

export async function findEntry(id: string): Promise<StoredEntry | null> {
  const row = await db().timelineEntry.findUnique({ where: { id, deletedAt: null } });
  return row && toStored(row);
}

/** A document of this site says what it is, and is left out while it is in the trash. */
function shownSource({ name, url }: Source, embeds: Embeds, lang: Lang): ShownTimelineEntry["sources"] {
  const [id, typed] = [fileIdAt(url), localize(lang, name)];
  const file = id ? embeds[id] : undefined;
  if (!file || !("url" in file))
    return id && url.startsWith(files.documents.path) ? [] : [{ name: typed, url }];
  return [{ name: typed.text ? typed : file.title, url: url.slice(url.indexOf("/_")), extent: file.extent }];
}

export async function listTimeline(lang: Lang, from?: string): Promise<Stretch<ShownTimelineEntry>> {
  const { rows: stored, turns } = await listEntries({ from });
  const entries = await withoutHiddenSample(stored);
  const pictures = await findPictures(
    entries.map(({ picture }) => picture),
    lang,
  );
  const embeds = await findEmbeds(
    entries.flatMap(({ body, sources }) => [localize(lang, body).text, ...sources.map(({ url }) => url)]),
    lang,
  );
  const rows = entries.map((entry) => ({
    ...entry,
    title: localize(lang, entry.title),
    body: attachEmbeds(localize(lang, entry.body), embeds),
    sources: entry.sources.flatMap((source) => shownSource(source, embeds, lang)),
    picture: pictures.get(entry.picture) ?? null,
  }));
  return { rows, turns };
}
