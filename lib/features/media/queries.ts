import { DateTime } from "luxon";
import { getSettings } from "@/lib/features/site/queries";
import { db } from "@/lib/server/db";
import type { MediaLink as Row } from "@/lib/server/generated/client";
import { addressDigest } from "./address";
import { type MediaLink, type MediaPage, PAGE_SIZE } from "./schema";

export function publishedFields(
  at: Date,
  zone: string,
): Pick<MediaLink, "published_date" | "published_time"> {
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
  const older = cursor && {
    publishedAt: { lte: cursor.publishedAt },
    OR: [{ publishedAt: { lt: cursor.publishedAt } }, { serial: { lt: cursor.serial } }],
  };
  const rows = await db().mediaLink.findMany({
    where: { deletedAt: null, ...older },
    orderBy: [{ publishedAt: "desc" }, { serial: "desc" }],
    take: PAGE_SIZE + 1,
  });
  const { TIME_ZONE } = await getSettings();
  const links = rows.slice(0, PAGE_SIZE).map((row) => toListed(row, TIME_ZONE));
  return { links, next: rows.length > PAGE_SIZE ? (links.at(-1)?.id ?? null) : null };
}

/** Whether any of these addresses is on the page, in whatever spelling. */
export async function isListed(...addresses: string[]): Promise<boolean> {
  const where = { deletedAt: null, urlDigest: { in: addresses.map(addressDigest) } };
  return (await db().mediaLink.count({ where })) > 0;
}
