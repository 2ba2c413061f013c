import { DAY } from "@/lib/common/durations";
import type { Trouble } from "@/lib/common/mail";
import { db, transaction } from "@/lib/server/db";
import { together } from "@/lib/server/together";
import type { Claimed } from "./claim";
import { startLinkLives } from "./links";
import { BLANKED } from "./outbox";

// No statement here needs its row, which is gone if its recipient was erased meanwhile. Links and mail
// share no transaction, since erasure takes those tables in another order.

const MAILBOX_PATIENCE = 30 * DAY;

async function noteSent(mails: Claimed[]): Promise<void> {
  const now = new Date();
  const [id, sent] = [{ in: mails.map((mail) => mail.id) }, { sentAt: now, countedAt: now, trouble: null }];
  const { count } = await db().mail.updateMany({ where: { id, held: false }, data: { ...BLANKED, ...sent } });
  if (count < mails.length)
    await db().mail.updateMany({ where: { id, held: true }, data: { ...sent, nextAttemptAt: null } });
  for (const id of new Set(mails.flatMap(({ templateId }) => templateId ?? []))) {
    const increment = mails.filter(({ templateId }) => templateId === id).length;
    await db().mailTemplate.updateMany({ where: { id }, data: { sent: { increment } } });
  }
}

async function recordSent(mails: Claimed[]): Promise<undefined[]> {
  await startLinkLives(mails);
  // A copy that had left the outbox and was not yet in its tally would be reported as not sent.
  await (mails.some(({ templateId }) => templateId) ? transaction(() => noteSent(mails)) : noteSent(mails));
  return mails.map(() => undefined);
}

/** At once, so that a crash sends few mails twice. Those that go meanwhile share the next statement. */
export const markSent = together(recordSent);

/** For a trouble that may be this mail's alone: it steps out of line, so that it holds up no other. */
export async function putOff({ id, attempts, templateId }: Claimed, trouble: Trouble): Promise<void> {
  const now = Date.now();
  const later = { nextAttemptAt: new Date(now + Math.min(2 ** attempts * 2, 3600) * 1000) };
  // A full mailbox can take weeks, for which no place is kept.
  if (trouble === "full")
    await db().$executeRaw`
      UPDATE "Mail" SET "promisedAt" = NULL, "expiresAt" = coalesce("expiresAt", ${new Date(now + MAILBOX_PATIENCE)})
      WHERE id = ${id}`;
  const outcome = trouble === "refused" ? { ...BLANKED, countedAt: new Date(now) } : later;
  await db().mail.updateMany({ where: { id }, data: { ...outcome, trouble } });
  if (trouble === "refused" && templateId)
    await db().mailTemplate.updateMany({ where: { id: templateId }, data: { bounced: { increment: 1 } } });
}

/** Gives mails their places in line back, as if they had not been taken. */
export async function putBack(mails: Claimed[]): Promise<void> {
  if (mails.length === 0) return;
  await db().$executeRaw`
    UPDATE "Mail" SET "nextAttemptAt" = back.at::timestamptz, attempts = attempts - 1
    FROM unnest(${mails.map(({ id }) => id)}::text[], ${mails.map(({ dueAt }) => dueAt.toISOString())}::text[])
      AS back (id, at)
    WHERE "Mail".id = back.id AND "nextAttemptAt" IS NOT NULL`;
}
