import { cache } from "react";
import { SHOWN, type ShownPost } from "@/lib/features/community/moderation/queries";
import { db } from "@/lib/server/db";
import { findPage } from "@/lib/server/paging";
import { type ListedMessage, type MessagePage, PAGE_SIZE } from "./schema";

const kind = "support";

function toListed(row: ShownPost): ListedMessage {
  return {
    message_id: row.id,
    first_name: row.firstName,
    last_name: row.lastName,
    message: row.message,
    ts: row.createdAt.toISOString(),
    anon: row.anonymous,
    status: row.status,
    lang: row.language,
    ...(row.status !== "A" && row.folded && { folded: row.folded }),
  };
}

const findMessage = cache(async (id: string): Promise<ListedMessage | null> => {
  const row = /^[\w-]+$/.test(id) ? await db().post.findUnique({ where: { id, kind }, select: SHOWN }) : null;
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
export async function listMessages(request: PageRequest = {}): Promise<MessagePage | null> {
  const { forModerator, lead, before } = request;
  const cursor = before
    ? await db().post.findUnique({ where: { id: before, kind }, select: { serial: true } })
    : undefined;
  if (cursor === null) return null;
  const leading = lead ? await (forModerator ? findMessage(lead) : findApprovedMessage(lead)) : null;
  const first = leading ? [leading] : [];
  const where = { kind, status: forModerator ? undefined : "A", id: { not: leading?.message_id } } as const;
  const { rows, last } = await findPage(
    { size: PAGE_SIZE - first.length, past: { serial: cursor?.serial } },
    (page) => db().post.findMany({ ...page, where: { ...page.where, ...where }, select: SHOWN }),
  );
  return { messages: [...first, ...rows.map(toListed)], next: last?.id };
}
