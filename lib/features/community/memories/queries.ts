import { fullName } from "@/lib/common/text";
import { SHOWN_WITH_PHOTO } from "@/lib/features/community/moderation/queries";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { MEMORIES_PER_PAGE, type Memory, type MemoryPage } from "./schema";

const kind = "memory";

function toMemory(row: Prisma.PostGetPayload<{ select: typeof SHOWN_WITH_PHOTO }>): Memory {
  const { id, message, language, photo, createdAt } = row;
  return { id, message, language, photo, createdAt, author: fullName(row) };
}

/** Only an approved one. */
export async function findMemory(id: string): Promise<Memory | null> {
  const where = { id, kind, status: "A" } as const;
  const row = /^\w+$/.test(id) ? await db().post.findUnique({ where, select: SHOWN_WITH_PHOTO }) : null;
  return row && toMemory(row);
}

/** Approved memories, newest first. A `before` that names no memory gives the first page. */
export async function listMemories(before = ""): Promise<MemoryPage> {
  const cursor = /^\w+$/.test(before)
    ? await db().post.findUnique({ where: { id: before, kind }, select: { serial: true } })
    : null;
  const { rows, last } = await findPage(
    { size: MEMORIES_PER_PAGE, past: { serial: cursor?.serial } },
    (page) =>
      db().post.findMany({ ...page, where: { ...page.where, kind, status: "A" }, select: SHOWN_WITH_PHOTO }),
  );
  return { memories: rows.map(toMemory), next: last?.id };
}

export async function countCandles(): Promise<{ count: number }> {
  return { count: (await db().candleTally.findFirst())?.count ?? 0 };
}
