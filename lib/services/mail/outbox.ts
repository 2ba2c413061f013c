import { oneLine } from "@/lib/common/text";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { newId } from "@/lib/server/keys";
import type { Trouble } from "./smtp";

export interface NewMail {
  to: string;
  replyTo?: string;
  subject: string;
  /** Plain text, so that nothing typed can become markup. */
  body: string;
  /** When it is no longer worth sending, such as when its link expires. 30 days if not given. */
  expiresAt?: Date;
  /** The id of the row that it tells of, for `cancelMail`. */
  about?: string;
  /** Makes it a copy of a circular: see `pacing.ts`. */
  circularId?: string;
  /** Where a mail program posts to take the recipient off the list. */
  unsubscribeUrl?: string;
}

export interface OutboxStatus {
  setUp: boolean;
  waiting: number;
  /** Given up in the last week. */
  failed: number;
  trouble: Trouble | null;
}

const DAY = 86_400_000;

/** What is left of a mail that will not be tried again. */
export const BLANKED = {
  recipient: "",
  replyTo: "",
  subject: "",
  body: "",
  unsubscribeUrl: "",
  nextAttemptAt: null,
};

export function mailIsSetUp(): boolean {
  return Boolean(env().SMTP_URL);
}

/** Call it in the transaction that stores what the mail is about, so that both happen or neither. */
export async function queueMail(...mails: NewMail[]): Promise<void> {
  const now = new Date();
  await db().mail.createMany({
    data: mails.map(({ to, subject, expiresAt, ...mail }) => ({
      ...mail,
      id: newId(),
      recipient: to,
      subject: oneLine(subject),
      nextAttemptAt: now,
      expiresAt: expiresAt ?? new Date(now.getTime() + 30 * DAY),
    })),
  });
}

/**
 * Deletes all mail about these rows. Returns the rows whose mail was still waiting: neither sent, given up,
 * nor on its first way out.
 */
export async function cancelMail(about: string[]): Promise<string[]> {
  const deleted = await db().$queryRaw<{ about: string; waiting: boolean }[]>`
    DELETE FROM "Mail" WHERE about = ANY(${about})
    RETURNING about, "nextAttemptAt" IS NOT NULL AND (attempts = 0 OR trouble IS NOT NULL) AS waiting`;
  return deleted.filter(({ waiting }) => waiting).map((mail) => mail.about);
}

export async function getOutboxStatus(): Promise<OutboxStatus> {
  const unsent = { nextAttemptAt: { not: null } };
  const [waiting, failed, troubled] = await Promise.all([
    db().mail.count({ where: unsent }),
    db().mail.count({ where: { nextAttemptAt: null, sentAt: null } }),
    db().mail.findFirst({ where: { ...unsent, trouble: { not: null } }, orderBy: { nextAttemptAt: "desc" } }),
  ]);
  return {
    setUp: mailIsSetUp(),
    waiting,
    failed,
    trouble: (troubled?.trouble as Trouble | undefined) ?? null,
  };
}

export async function purgeOutbox(): Promise<void> {
  await db().mail.deleteMany({
    where: {
      nextAttemptAt: null,
      createdAt: { lt: new Date(Date.now() - 7 * DAY) },
      // A mail that waited long still counts against today's limit.
      OR: [{ countedAt: null }, { countedAt: { lt: new Date(Date.now() - DAY) } }],
    },
  });
  await db().mail.updateMany({
    where: { nextAttemptAt: { not: null }, expiresAt: { lt: new Date() } },
    data: { ...BLANKED, trouble: "expired" },
  });
}
