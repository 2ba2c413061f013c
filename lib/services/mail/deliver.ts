import { db, lockUntilCommit, transaction } from "@/lib/server/db";
import { type Mail, Prisma } from "@/lib/server/generated/client";
import { processWide } from "@/lib/server/process-wide";
import { BLANKED, mailIsSetUp } from "./outbox";
import { hasRoomForCircular } from "./pacing";
import { sendBySmtp, type Trouble } from "./smtp";

/** Longer than any attempt. After it, a mail whose sender crashed is tried again. */
const LEASE_SECONDS = 300;
/** One run starts no mail after this, so that it ends within a serverless function's time and a clean stop. */
const RUN_SECONDS = 8;

const sender = processWide<{ running?: Promise<void>; again?: boolean }>("mail sender", () => ({}));

const inSeconds = (seconds: number): Date => new Date(Date.now() + seconds * 1000);

/** Takes the oldest mail of a kind that is due. One statement, so that no two servers take the same. */
async function claim(kind: Prisma.Sql): Promise<Mail | undefined> {
  const now = new Date();
  const [mail] = await db().$queryRaw<Mail[]>`
    UPDATE "Mail"
    SET "nextAttemptAt" = ${inSeconds(LEASE_SECONDS)}, attempts = attempts + 1, "countedAt" = ${now}
    WHERE id = (
      SELECT id FROM "Mail" WHERE ${kind} AND "nextAttemptAt" <= ${now} AND "expiresAt" > ${now}
      ORDER BY "nextAttemptAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return mail;
}

const claimSingle = (): Promise<Mail | undefined> => claim(Prisma.sql`"circularId" IS NULL`);

/** Takes a copy of a circular, with the circular's words, if the day has room for it. */
async function claimCopy(): Promise<Mail | undefined> {
  const due = { circularId: { not: null }, nextAttemptAt: { lte: new Date() } };
  if (!(await db().mail.findFirst({ where: due, select: { id: true } }))) return undefined;
  return transaction(async () => {
    // Or two servers could both take the day's last place.
    await lockUntilCommit("mail pacing");
    const copy = (await hasRoomForCircular()) ? await claim(Prisma.sql`"circularId" IS NOT NULL`) : undefined;
    if (!copy?.circularId) return undefined;
    const { subject, body } = await db().circular.findUniqueOrThrow({ where: { id: copy.circularId } });
    return { ...copy, subject, body: `${body}\n\n${copy.body}` };
  });
}

async function attempt(mail: Mail): Promise<Trouble | null> {
  const trouble = await sendBySmtp(mail);
  const wait = Math.min(2 ** mail.attempts * 2, trouble === "deferred" ? 3600 : 300);
  let outcome: Partial<Mail> = { nextAttemptAt: inSeconds(wait), countedAt: null };
  if (!trouble) outcome = { ...BLANKED, sentAt: new Date() };
  if (trouble === "refused") outcome = BLANKED;
  const circularId = trouble ? null : mail.circularId;
  // A sent copy stays counted when its reader leaves, since `cancelMail` no longer finds it.
  if (circularId) outcome.about = null;
  // Not `update`: the row is gone if its recipient was erased meanwhile.
  await db().mail.updateMany({ where: { id: mail.id }, data: { ...outcome, trouble } });
  if (circularId)
    await db().circular.updateMany({ where: { id: circularId }, data: { sent: { increment: 1 } } });
  return trouble;
}

async function run(): Promise<void> {
  let withCopies = true;
  for (const end = inSeconds(RUN_SECONDS); new Date() < end;) {
    sender.again = false;
    const mail: Mail | undefined = (await claimSingle()) ?? (withCopies ? await claimCopy() : undefined);
    if (!mail && !sender.again) return;
    const trouble = mail && (await attempt(mail));
    if (trouble === "unreachable" || trouble === "login") return;
    // A provider that is over its quota puts off every copy, and should not be pressed with the whole list.
    if (trouble === "deferred" && mail?.circularId) withCopies = false;
  }
}

const joinRun = (): Promise<void> => (sender.running ??= run().finally(() => (sender.running = undefined)));

/** Sends what is due. A call during a run joins it, so one server holds one SMTP connection. */
export async function deliverMail(): Promise<void> {
  if (!mailIsSetUp()) return;
  const joined = sender.running !== undefined;
  sender.again = true;
  await joinRun();
  // A run that was busy with a circular may have used up its time before it looked for this caller's mail.
  if (joined && sender.again) await joinRun();
}
