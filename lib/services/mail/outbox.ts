import { DAY } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { oneLine } from "@/lib/common/text";
import { db } from "@/lib/server/db";
import type { MailKind, Prisma } from "@/lib/server/generated/client";
import { newId } from "@/lib/server/keys";
import { type Fragment, insertRows, sql } from "@/lib/server/sql";
import type { Button } from "./html";
import { revokeLinks } from "./links";
import { REPORTED_DAYS } from "./providers/transport";

export interface NewMail {
  kind: MailKind;
  /** Empty for a stand-in, by which a request that needs no mail looks like one that does. */
  to: string;
  replyTo?: string;
  language: Lang;
  subject: string;
  /** Plain text, so that nothing typed can become markup. */
  body: string;
  /** For an address that stands on a line of its own in `body`. */
  button?: Button;
  /** When it is no longer worth sending, such as when its event ends. Without one it waits as long as it must. */
  expiresAt?: Date;
  /** The id of the row that it tells of. That row and its links are not purged while the mail waits. */
  about?: string;
  /** An earlier time puts it ahead of what waits. */
  dueAt?: Date;
  /** Its place in the promised line, from `takePlaces`. Without one it goes as that line leaves room. */
  promisedAt?: Date;
  /** Makes it a copy of a template. */
  templateId?: string;
  /** Where a mail program posts to take the recipient off the list. */
  unsubscribeUrl?: string;
}

export const WAITING = { nextAttemptAt: { not: null } };

/** The mails that some server is handing to the provider at this moment. */
export const onTheirWay = (): Prisma.MailWhereInput => ({ nextAttemptAt: { gt: new Date() }, trouble: null });

/** How long a mail's row outlives it. Purges read from it when a link was sent, so no link may live longer. */
const KEPT_DAYS = 7;

/** What is left of a mail that will not be tried again. */
export const BLANKED = {
  promisedAt: null,
  recipient: "",
  replyTo: "",
  subject: "",
  body: "",
  buttonUrl: "",
  buttonLabel: "",
  unsubscribeUrl: "",
  held: false,
  nextAttemptAt: null,
};

/** Call it in the transaction that stores what the mail is about, so that both happen or neither. */
export async function queueMail(...mails: NewMail[]): Promise<void> {
  const now = new Date();
  await insertRows<Prisma.MailCreateManyInput>(
    "Mail",
    mails.map(({ to, subject, button, dueAt = now, ...mail }) => ({
      ...mail,
      id: newId(),
      recipient: to,
      subject: oneLine(subject),
      buttonUrl: button?.url ?? "",
      buttonLabel: button?.label ?? "",
      createdAt: now,
      nextAttemptAt: dueAt,
    })),
  );
}

/**
 * Deletes all mail about these rows, or that of one kind but for a mailing's copies. Returns the rows whose mail was
 * still waiting: neither sent, given up, nor on its first way out.
 */
export async function cancelMail(about: string[], kind?: MailKind): Promise<string[]> {
  const deleted = await db().$queryRaw<{ about: string; waiting: boolean }[]>`
    DELETE FROM "Mail" WHERE about = ANY(${about}) AND (${!kind} OR kind::text = ${kind ?? ""} AND "templateId" IS NULL)
    RETURNING about, "nextAttemptAt" IS NOT NULL AND (attempts = 0 OR trouble IS NOT NULL) AS waiting`;
  return deleted.filter(({ waiting }) => waiting).map((mail) => mail.about);
}

/** Deletes the links to these rows and all mail about them, since both hold an address. */
export async function forgetMailAbout(ids: string[]): Promise<void> {
  await revokeLinks(...ids);
  await cancelMail(ids);
}

export async function purgeOutbox(): Promise<void> {
  const now = new Date();
  await db().$executeRaw`
    DELETE FROM "Mail" WHERE "nextAttemptAt" IS NULL
      AND coalesce("countedAt", "createdAt") < ${new Date(now.getTime() - KEPT_DAYS * DAY)}
      AND (NOT held OR "sentAt" < ${new Date(now.getTime() - REPORTED_DAYS * DAY)})`;
  await db().mail.updateMany({
    where: { ...WAITING, expiresAt: { lt: now }, NOT: onTheirWay() },
    data: { ...BLANKED, countedAt: now, trouble: "expired" },
  });
}

/** SQL that is true of an id if no mail about it waits, or went after `since`. Until then, its row must not be purged. */
export function noMailAbout(id: Fragment, since: Date): Fragment {
  return sql`NOT EXISTS (
    SELECT FROM "Mail" WHERE about = ${id} AND ("nextAttemptAt" IS NOT NULL OR held OR "sentAt" > ${since}))`;
}
