import { db } from "@/lib/server/db";
import type { Mail } from "@/lib/server/generated/client";
import { processWide } from "@/lib/server/process-wide";
import { BLANKED, mailIsSetUp } from "./outbox";
import { sendBySmtp } from "./smtp";

/** Longer than any attempt. After it, a mail whose sender crashed is tried again. */
const LEASE_SECONDS = 300;
/** One run starts no mail after this, so that it ends within a serverless function's time and a clean stop. */
const RUN_SECONDS = 8;

const sender = processWide<{ running?: Promise<void>; again?: boolean }>("mail sender", () => ({}));

const inSeconds = (seconds: number): Date => new Date(Date.now() + seconds * 1000);

/** Takes the oldest mail that is due. One statement, so that no two servers take the same. */
async function claimNext(): Promise<Mail | undefined> {
  const now = new Date();
  const [mail] = await db().$queryRaw<Mail[]>`
    UPDATE "Mail" SET "nextAttemptAt" = ${inSeconds(LEASE_SECONDS)}, attempts = attempts + 1
    WHERE id = (
      SELECT id FROM "Mail" WHERE "nextAttemptAt" <= ${now} AND "expiresAt" > ${now}
      ORDER BY "nextAttemptAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return mail;
}

/** Returns whether the next mail is worth trying. */
async function attempt(mail: Mail): Promise<boolean> {
  const trouble = await sendBySmtp(mail);
  const wait = Math.min(2 ** mail.attempts * 2, trouble === "deferred" ? 3600 : 300);
  let outcome: Partial<Mail> = { nextAttemptAt: inSeconds(wait) };
  if (!trouble) outcome = { ...BLANKED, sentAt: new Date() };
  if (trouble === "refused") outcome = BLANKED;
  // Not `update`: the row is gone if its recipient was erased meanwhile.
  await db().mail.updateMany({ where: { id: mail.id }, data: { ...outcome, trouble } });
  return trouble !== "unreachable" && trouble !== "login";
}

async function run(): Promise<void> {
  for (const end = inSeconds(RUN_SECONDS); new Date() < end;) {
    sender.again = false;
    const mail = await claimNext();
    if (mail ? !(await attempt(mail)) : !sender.again) return;
  }
}

/** Sends what is due. A call during a run joins it, so one server holds one SMTP connection. */
export async function deliverMail(): Promise<void> {
  if (!mailIsSetUp()) return;
  sender.again = true;
  await (sender.running ??= run().finally(() => (sender.running = undefined)));
}
