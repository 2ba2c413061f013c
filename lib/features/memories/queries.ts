import { SHOWN_WITH_PHOTO } from "@/lib/features/moderation/queries";
import { db } from "@/lib/server/db";
import { MEMORIES_PER_PAGE, type MemoryPage } from "./schema";

const kind = "memory";

/** Approved memories, newest first. A `before` that names no memory gives the first page. */
export async function listMemories(before = ""): Promise<MemoryPage> {
  const cursor = /^\w+$/.test(before)
    ? await db().post.findUnique({ where: { id: before, kind }, select: { serial: true } })
    : null;
  const rows = await db().post.findMany({
    where: { kind, status: "A", serial: { lt: cursor?.serial } },
    orderBy: { serial: "desc" },
    take: MEMORIES_PER_PAGE + 1,
    select: SHOWN_WITH_PHOTO,
  });
  const memories = rows.slice(0, MEMORIES_PER_PAGE).map((row) => {
    const { id, message, language, photo, createdAt } = row;
    return { id, message, language, photo, createdAt, author: `${row.firstName} ${row.lastName}`.trim() };
  });
  return { memories, next: rows[MEMORIES_PER_PAGE] && memories.at(-1)?.id };
}
