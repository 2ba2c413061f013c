import { db } from "@/lib/server/db";
import type { InboxMessage } from "./schema";

const PAGE_SIZE = 20;

/** Newest first. `next` is the `before` of the following page. */
export async function listInbox(before?: number): Promise<{ messages: InboxMessage[]; next?: number }> {
  const rows = await db().contactMessage.findMany({
    where: { serial: { lt: before } },
    orderBy: { serial: "desc" },
    take: PAGE_SIZE + 1,
  });
  return { messages: rows.slice(0, PAGE_SIZE), next: rows[PAGE_SIZE] && rows[PAGE_SIZE - 1]?.serial };
}

export function countUnread(): Promise<number> {
  return db().contactMessage.count({ where: { read: false } });
}
