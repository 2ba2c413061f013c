import { ago, MINUTE } from "@/lib/common/durations";
import { linesOnPhone } from "@/lib/common/typed-lines";
import { fullName, oneLine, shorten } from "@/lib/common/text";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { findLink } from "@/lib/services/mail/links";
import { countQueue, readTally } from "./counts";
import { THE_MODERATION } from "./lock";
import { IN_VIEW, matching } from "./filters";
import { type Queue, type QueuedPost, type QueueFilter, type UndoableDecision } from "./schema";
import { STARTING_WORD_LIST } from "./shield";

const UNDO_MINUTES = 60;
const NAMED_POSTS = 3;

/** All of a post that visitors or moderators may be shown. The email address is never even read. */
export const SHOWN = {
  id: true,
  serial: true,
  kind: true,
  firstName: true,
  lastName: true,
  anonymous: true,
  message: true,
  language: true,
  status: true,
  folded: true,
  createdAt: true,
} satisfies Prisma.PostSelect;

export const SHOWN_WITH_PHOTO = {
  ...SHOWN,
  photo: { select: { name: true, width: true, height: true } },
} satisfies Prisma.PostSelect;

export type ShownPost = Prisma.PostGetPayload<{ select: typeof SHOWN }>;

export async function getModerationSettings(): Promise<{ paused: boolean; wordList: string }> {
  const moderation = await db().moderation.findUnique({ where: THE_MODERATION });
  return { paused: moderation?.paused ?? false, wordList: moderation?.wordList ?? STARTING_WORD_LIST };
}

function toQueued(row: ShownPost & Pick<QueuedPost, "photo">): QueuedPost {
  const { id, kind, message, photo, language, status } = row;
  return {
    ...{ id, kind, message, photo, language, status },
    ...(row.serial < 0 && { imported: true }),
    author: fullName(row),
    folded: status === "A" ? null : row.folded,
    createdAt: row.createdAt.toISOString(),
  };
}

/** What waits comes oldest first, so that arrivals move nothing under a finger; the rest, newest first. */
export async function listQueue(filter: QueueFilter, after?: number): Promise<Queue> {
  const { seen, tally } = await readTally();
  const where = { ...matching(filter), revision: { lte: seen } };
  const oldestFirst = IN_VIEW[filter.view].status === "U";
  const [{ rows, last }, numbers] = await Promise.all([
    findPage(
      { size: 20, past: { serial: after }, oldestFirst },
      (page) => db().post.findMany({ ...page, where: { ...page.where, ...where }, select: SHOWN_WITH_PHOTO }),
      ({ message, photo }) => 5 + linesOnPhone(message) + (photo ? 17 : 0),
    ),
    countQueue(filter, seen, tally),
  ]);
  return { posts: rows.map(toQueued), next: last?.serial, ...numbers, seen };
}

export function undoableSince(): Date {
  return ago(UNDO_MINUTES * MINUTE);
}

export async function findLastDecision(userId: string): Promise<UndoableDecision | null> {
  const last = await db().decision.findFirst({
    where: { userId, createdAt: { gte: undoableSince() } },
    orderBy: { id: "desc" },
    select: { id: true, status: true, count: true },
  });
  if (!last) return null;
  const [named, [undone]] = await Promise.all([
    db().post.findMany({
      where: {
        revision: { gte: last.id },
        verdicts: { has: `${last.status}${last.id}` },
        ...(last.status === "R" && { folded: null }),
      },
      select: SHOWN,
      take: NAMED_POSTS,
    }),
    db().$queryRaw<{ republishes: number }[]>`
      SELECT count(*)::int AS republishes FROM "Post" WHERE decision = ${last.id}
        AND coalesce(left(verdicts[cardinality(verdicts) - 1], 1), "statusBefore"::text) = 'A'`,
  ]);
  const posts = named.map((row) => ({ author: fullName(row), message: shorten(oneLine(row.message), 30) }));
  return { ...last, posts, republishes: undone?.republishes ?? 0 };
}

export async function hasImportedPosts(): Promise<boolean> {
  return (await db().post.count({ where: { serial: { lt: 0 } }, take: 1 })) > 0;
}

/** The post that a mailed link would withdraw. */
export async function findWithdrawable(key: string): Promise<QueuedPost | null> {
  const link = await findLink("withdraw", key);
  const row = link && (await db().post.findUnique({ where: { id: link.subject }, select: SHOWN_WITH_PHOTO }));
  return row && toQueued(row);
}
