import { DateTime } from "luxon";
import { getSettings } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { MediaLink as Row } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { addressDigest } from "./address";
import { type MediaLink, type MediaPage, PAGE_SIZE } from "./schema";

/** The `publishedAt` of a link whose date nobody knows. It is listed last, and shows none. */
export const UNDATED = new Date(0);

export function publishedFields(
  at: Date,
  zone: string,
): Pick<MediaLink, "published_date" | "published_time"> {
  if (at.getTime() === UNDATED.getTime()) return { published_date: "", published_time: "" };
  const local = DateTime.fromJSDate(at, { zone });
  return { published_date: local.toFormat("yyyy-MM-dd"), published_time: local.toFormat("HH:mm") };
}

export function toListed(row: Row, zone: string): MediaLink {
  return {
    id: row.id,
    url: row.url,
    site_name: row.siteName,
    title: row.title,
    desc: row.description,
    image_name: row.imageName,
    image_width: row.imageWidth,
    preview: false,
    ...publishedFields(row.publishedAt, zone),
    lang: row.language,
  };
}

/** Newest publication first. Null when `before` names no link; a deleted one still marks its place. */
export async function listLinks(before?: string): Promise<MediaPage | null> {
  if (before && !/^\w+$/.test(before)) return null;
  const cursor = before ? await db().mediaLink.findUnique({ where: { id: before } }) : undefined;
  if (cursor === null) return null;
  const past = { publishedAt: cursor?.publishedAt, serial: cursor?.serial };
  const { rows, last } = await findPage({ size: PAGE_SIZE, past }, (page) =>
    db().mediaLink.findMany({ ...page, where: { ...page.where, deletedAt: null } }),
  );
  const { TIME_ZONE } = await getSettings();
  return { links: rows.map((row) => toListed(row, TIME_ZONE)), next: last?.id };
}

/** The `before` of a page that shows a link. None when the first page does. */
export async function pageWithLink({ publishedAt, serial }: Row): Promise<string | undefined> {
  const { rows } = await findPage(
    { size: PAGE_SIZE, past: { publishedAt, serial }, oldestFirst: true },
    (page) =>
      db().mediaLink.findMany({ ...page, where: { ...page.where, deletedAt: null }, select: { id: true } }),
  );
  return rows.length < PAGE_SIZE ? undefined : rows[0]?.id;
}

/** Whether any of these addresses is on the page, in whatever spelling. */
export async function isListed(...addresses: string[]): Promise<boolean> {
  const where = { deletedAt: null, urlDigest: { in: addresses.map(addressDigest) } };
  return (await db().mediaLink.count({ where })) > 0;
}
