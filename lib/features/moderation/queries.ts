import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { findLink } from "@/lib/services/mail/links";
import { THE_DESK } from "./desk";
import {
  type Queue,
  QUEUE_PAGE_SIZE,
  type QueuedPost,
  type QueueFilter,
  type UndoableDecision,
  type View,
} from "./schema";
import { STARTING_WORD_LIST, wordsOf } from "./shield";

const UNDO_MINUTES = 60;

const IN_VIEW: Record<View, Prisma.PostWhereInput> = {
  waiting: { status: "U", folded: null },
  folded: { status: "U", folded: { not: null } },
  approved: { status: "A" },
  rejected: { status: "R" },
};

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

/** What "approve all" may publish although nobody has looked at it. */
export const SAFE_UNSEEN = { folded: null, photo: { is: null } } satisfies Prisma.PostWhereInput;

/** Every post that awaits a decision, folded ones included. */
export function countWaiting(): Promise<number> {
  return db().post.count({ where: { status: "U" } });
}

export async function getDeskSettings(): Promise<{ paused: boolean; wordList: string }> {
  const desk = await db().desk.findUnique({ where: THE_DESK });
  return { paused: desk?.paused ?? false, wordList: desk?.wordList ?? STARTING_WORD_LIST };
}

function saying(search: string): Prisma.PostWhereInput {
  const words = wordsOf(search);
  // Signs and emoji are looked for as they are. Ignoring them would match every post.
  if (words.length === 0) return { message: { contains: search.replace(/[\\%_]/g, "\\$&") } };
  return { AND: words.map((word) => ({ words: { contains: word } })) };
}

function searchedFor({ search, kind, language }: QueueFilter): Prisma.PostWhereInput {
  return { kind, language, ...(search && saying(search)) };
}

export function matching(filter: QueueFilter): Prisma.PostWhereInput {
  return { ...IN_VIEW[filter.view], ...searchedFor(filter) };
}

function toQueued(row: ShownPost & Pick<QueuedPost, "photo">): QueuedPost {
  const { id, kind, message, photo, language, status } = row;
  return {
    ...{ id, kind, message, photo, language, status },
    author: `${row.firstName} ${row.lastName}`.trim(),
    folded: status === "A" ? null : row.folded,
    createdAt: row.createdAt.toISOString(),
  };
}

/** What waits comes oldest first, so that arrivals move nothing under a finger; the rest, newest first. */
export async function listQueue(filter: QueueFilter, after?: number): Promise<Queue> {
  const seen = (await db().desk.findUnique({ where: THE_DESK, select: { revision: true } }))?.revision ?? 0;
  const revision = { lte: seen };
  const oldestFirst = IN_VIEW[filter.view].status === "U";
  const [rows, groups, approvable] = await Promise.all([
    db().post.findMany({
      where: { ...matching(filter), revision, serial: oldestFirst ? { gt: after } : { lt: after } },
      orderBy: { serial: oldestFirst ? "asc" : "desc" },
      take: QUEUE_PAGE_SIZE + 1,
      select: SHOWN_WITH_PHOTO,
    }),
    db().post.groupBy({
      by: ["status", "folded"],
      where: { ...searchedFor(filter), revision },
      _count: true,
    }),
    db().post.count({ where: { AND: [matching(filter), SAFE_UNSEEN], revision, status: { not: "A" } } }),
  ]);
  const counts = { waiting: 0, folded: 0, approved: 0, rejected: 0 };
  for (const { status, folded, _count } of groups) {
    const view = ({ U: folded ? "folded" : "waiting", A: "approved", R: "rejected" } as const)[status];
    counts[view] += _count;
  }
  const next = rows[QUEUE_PAGE_SIZE] && rows[QUEUE_PAGE_SIZE - 1]?.serial;
  return { posts: rows.slice(0, QUEUE_PAGE_SIZE).map(toQueued), next, counts, approvable, seen };
}

export function undoableSince(): Date {
  return new Date(Date.now() - UNDO_MINUTES * 60_000);
}

export function findLastDecision(userId: string): Promise<UndoableDecision | null> {
  return db().decision.findFirst({
    where: { userId, createdAt: { gte: undoableSince() } },
    orderBy: { id: "desc" },
    select: { id: true, status: true, count: true },
  });
}

/** The post that a mailed link would withdraw. */
export async function findWithdrawable(key: string): Promise<QueuedPost | null> {
  const link = await findLink("withdraw", key);
  const row = link && (await db().post.findUnique({ where: { id: link.subject }, select: SHOWN_WITH_PHOTO }));
  return row && toQueued(row);
}
