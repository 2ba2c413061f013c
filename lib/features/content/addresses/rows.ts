import { listOccurrences, locateLinked, locateOccurrence } from "@/lib/features/campaign/calendar/queries";
import { findPublicQuestion, listPublicQuestions } from "@/lib/features/campaign/questions/queries";
import { listPages } from "@/lib/features/content/site/pages";
import { findStart, listPageStarts } from "@/lib/features/content/timeline/queries";
import type { RouteName } from "@/lib/i18n/routes";
import { db } from "@/lib/server/db";
import { getBook } from "./queries";

interface Rows {
  /** Whether an id names a row, shown or not. */
  has: (id: string) => Promise<unknown>;
  /** The ids for the sitemap. Never a supporter's. */
  listed?: () => Promise<string[]>;
}

/** A sitemap holds 50,000 addresses, and each row has two. */
const MOST_LISTED = 10_000;

const posts: Rows = { has: (id) => db().post.count({ where: { id } }) };
const photos: Rows = { has: (id) => db().picture.count({ where: { id, purpose: "gallery" } }) };
const updates: Rows = { has: (id) => db().update.count({ where: { id } }) };

async function publishedUpdates(): Promise<string[]> {
  const rows = await db().update.findMany({
    where: { published: true },
    select: { id: true },
    orderBy: { serial: "desc" },
    take: MOST_LISTED,
  });
  return rows.map(({ id }) => id);
}

async function latestDates(): Promise<string[]> {
  return (await listOccurrences()).slice(-MOST_LISTED).map(({ id }) => id);
}

/** What stands behind each public page with an id. */
export const ROWS: Partial<Record<RouteName, Rows>> = {
  supportMessage: posts,
  olderSupport: posts,
  memory: posts,
  olderMemories: posts,
  olderMedia: { has: (id) => db().mediaLink.count({ where: { id } }) },
  olderGallery: photos,
  pressPhotos: photos,
  pressDocuments: { has: (id) => db().document.count({ where: { id } }) },
  laterTimeline: { has: findStart, listed: listPageStarts },
  standout: { has: locateLinked, listed: latestDates },
  flyer: { has: locateOccurrence },
  update: { ...updates, listed: publishedUpdates },
  olderUpdates: updates,
  question: {
    has: findPublicQuestion,
    listed: async () => (await listPublicQuestions()).map(({ id }) => id),
  },
  familyPage: {
    has: async (slug) => (await getBook())?.pages.has(slug) ?? true,
    listed: async () => (await listPages({ published: true })).map(({ id }) => id),
  },
};
