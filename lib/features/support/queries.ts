import { cache } from "react";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { type ListedMessage, type MessagePage, PAGE_SIZE } from "./schema";

/** The email address is never even read. */
const select = {
  id: true,
  firstName: true,
  lastName: true,
  anonymous: true,
  message: true,
  language: true,
  status: true,
  createdAt: true,
} satisfies Prisma.SupportMessageSelect;

function toListed(row: Prisma.SupportMessageGetPayload<{ select: typeof select }>): ListedMessage {
  return {
    message_id: row.id,
    first_name: row.firstName,
    last_name: row.lastName,
    message: row.message,
    ts: row.createdAt.toISOString(),
    anon: row.anonymous,
    status: row.status,
    lang: row.language,
  };
}

const findMessage = cache(async (id: string): Promise<ListedMessage | null> => {
  const row = /^\w+$/.test(id) ? await db().supportMessage.findUnique({ where: { id }, select }) : null;
  return row && toListed(row);
});

export async function findApprovedMessage(id: string): Promise<ListedMessage | null> {
  const message = await findMessage(id);
  return message?.status === "A" ? message : null;
}

export async function isAwaitingReview(id: string): Promise<boolean> {
  return (await findMessage(id))?.status === "U";
}

interface PageRequest {
  /** Whether unreviewed and rejected messages are listed too. */
  forModerator?: boolean;
  /** A message to put first. */
  lead?: string;
  before?: string;
}

/** Newest first. Null when `before` names no message. */
export async function listMessages({
  forModerator,
  lead,
  before,
}: PageRequest = {}): Promise<MessagePage | null> {
  const cursor =
    before && (await db().supportMessage.findUnique({ where: { id: before }, select: { serial: true } }));
  if (cursor === null) return null;
  const leading = lead ? await (forModerator ? findMessage(lead) : findApprovedMessage(lead)) : null;
  const rows = await db().supportMessage.findMany({
    where: { status: forModerator ? undefined : "A", serial: cursor ? { lt: cursor.serial } : undefined },
    orderBy: { serial: "desc" },
    take: PAGE_SIZE + 1,
    select,
  });
  const others = rows.filter(({ id }) => id !== leading?.message_id).map(toListed);
  const found = leading ? [leading, ...others] : others;
  const messages = found.slice(0, PAGE_SIZE);
  return { messages, next: found.length > PAGE_SIZE ? (messages.at(-1)?.message_id ?? null) : null };
}
