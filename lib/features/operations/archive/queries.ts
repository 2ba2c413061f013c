import { dayIn } from "@/lib/common/dates";
import type { Bilingual, Lang } from "@/lib/common/language";
import type { Occurrence } from "@/lib/common/occurrences";
import type { ShownPicture } from "@/lib/common/pictures";
import { YEARS } from "@/lib/common/series";
import type { AddressBook } from "@/lib/features/content/addresses/book";
import { readBook } from "@/lib/features/content/addresses/queries";
import { listOccurrences } from "@/lib/features/campaign/calendar/queries";
import { SHOWN, type ShownPost } from "@/lib/features/community/moderation/queries";
import { listSlides } from "@/lib/features/content/pictures/queries";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { db } from "@/lib/server/db";
import { findPage } from "@/lib/server/paging";
import { query } from "@/lib/server/sql";

const MESSAGES_A_PAGE = 200;

/** What the archive needs besides the pages, which leave some things to their script. */
export interface Contents {
  day: string;
  sites: Bilingual<Site>;
  book: AddressBook;
  slides: Bilingual<ShownPicture[]>;
  events: Occurrence[];
  /** The public messages and events that came from the former site, with the ids that they had there. */
  former: { route: "supportMessage" | "standout"; oldId: string; id: string }[];
}

async function inBoth<T>(read: (lang: Lang) => Promise<T>): Promise<Bilingual<T>> {
  return { en: await read("en"), es: await read("es") };
}

/** All that have been, and all to come. A series without an end is followed for a year. */
async function listAllEvents(now: Date): Promise<Occurrence[]> {
  const past = await listOccurrences(new Date(Date.UTC(YEARS.first, 0)), now);
  const all = [...past, ...(await listOccurrences(now))];
  return [...new Map(all.map((occurrence) => [occurrence.id, occurrence])).values()];
}

/** A page of the support messages that anyone may read, newest first. */
export function listApproved(before?: number): Promise<{ rows: ShownPost[]; last?: ShownPost }> {
  return findPage({ size: MESSAGES_A_PAGE, past: { serial: before } }, (page) =>
    db().post.findMany({ ...page, where: { ...page.where, kind: "support", status: "A" }, select: SHOWN }),
  );
}

/** An id that no file can be named after is left out, and so is one that is now another message's. */
function listFormer(site: Site, events: Occurrence[]): Promise<Contents["former"]> {
  return query`
    SELECT DISTINCT ON (kind, "oldId") CASE kind WHEN 'events' THEN 'standout' ELSE 'supportMessage' END AS route,
      "oldId", "rowId" AS id
    FROM "FormerItem" item WHERE "oldId" ~ '^[a-z0-9_-]+$' AND CASE kind
      WHEN 'events' THEN "rowId" = ANY(${events.map(({ id }) => id)})
      WHEN 'messages' THEN ${site.has("support")} AND "rowId" = "oldId"
        AND EXISTS (SELECT FROM "Post" WHERE id = "rowId" AND status = 'A') END`;
}

export async function readContents(): Promise<Contents> {
  const [now, sites] = [new Date(), await inBoth(getSite)];
  const events = sites.en.has("standouts") ? await listAllEvents(now) : [];
  return {
    day: dayIn(sites.en.settings.TIME_ZONE, now),
    sites,
    book: await readBook(),
    slides: await inBoth(listSlides),
    events,
    former: await listFormer(sites.en, events),
  };
}
