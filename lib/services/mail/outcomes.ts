import { ago, DAY, fromNow } from "@/lib/common/durations";
import type { Trouble } from "@/lib/common/mail";
import { mailboxOf } from "@/lib/common/mailbox";
import { db, transaction } from "@/lib/server/db";
import type { Mail, MailKind } from "@/lib/server/generated/client";
import { digest, newId } from "@/lib/server/keys";
import type { Account } from "./account";
import { BLANKED } from "./outbox";
import { beginPause } from "./pause";
import { type Api, failureOf, parseSender } from "./providers/https";
import { type Outcome, type Report, type Stop, STOPS } from "./providers/transport";

// What follows from a provider's reports. Each is read many times over, and acts once.

export type StopMailing = (mailboxes: string[], reason: Stop) => Promise<unknown>;

export interface Listener {
  account: Account;
  api: Api;
  stop: StopMailing;
}

/** A rejection comes in minutes. */
const NOT_REJECTED_AFTER = 2 * DAY;
/** Past its quota, Brevo queues some days' worth of mail and drops the rest without a word. */
const DROPPED_AFTER = 4 * DAY;
const ASKED_FOR: MailKind[] = ["account", "confirmation", "signature"];
const ABOUT_THE_ACCOUNT: Trouble[] = ["sender", "inactive", "quota"];

const keyOf = ({ receipt, outcome }: Pick<Report, "receipt" | "outcome">): string =>
  digest(`${receipt} ${outcome}`);

/** Under a new id, or the provider would take it for a repeat. Its link's life goes on from where it stood. */
async function waitAgain(mail: Mail, trouble: Trouble | null): Promise<void> {
  const { id, attempts, createdAt, templateId } = mail;
  const sentAt = mail.sentAt ?? new Date();
  const later = fromNow(Math.min(4 ** attempts * 2000, DAY));
  const { count } = await db().mail.updateMany({
    where: { id, held: true },
    data: {
      ...{ id: newId(), held: false, receipt: null, sentAt: null, countedAt: null, createdAt: sentAt },
      trouble: trouble ?? "deferred",
      nextAttemptAt: trouble === "deferred" ? later : createdAt,
    },
  });
  if (count === 0) return;
  if (templateId)
    await db().mailTemplate.updateMany({ where: { id: templateId }, data: { sent: { decrement: 1 } } });
  if (trouble !== "sender" && trouble !== "inactive") return;
  // The provider did not count it, so the day has its place back.
  await db().$executeRaw`
    UPDATE "MailRound" SET count = count - 1 WHERE id = (
      SELECT id FROM "MailRound" WHERE count > 0 AND at >= ${new Date(+sentAt - 2000)} ORDER BY at LIMIT 1)`;
}

async function giveUp({ id, templateId }: Mail, outcome: Outcome): Promise<void> {
  const { count } = await db().mail.updateMany({
    where: { id, sentAt: { not: null } },
    data: { ...BLANKED, sentAt: null, trouble: "undelivered" },
  });
  if (count === 0 || !templateId) return;
  const data = { sent: { decrement: 1 }, bounced: { increment: Number(outcome === "bounced") } };
  await db().mailTemplate.updateMany({ where: { id: templateId }, data });
}

/** Finds the receipt of each mail whose answer was lost: one for the same address that no other mail has. */
async function findLostReceipts(reports: Report[]): Promise<void> {
  const lost = await db().mail.findMany({ where: { held: true, receipt: null, sentAt: { not: null } } });
  for (const { id, recipient, createdAt } of lost) {
    const theirs = reports.filter(
      ({ email, at }) => email.toLowerCase() === recipient.toLowerCase() && +at > +createdAt - 1000,
    );
    const taken = await db().mail.findMany({
      where: { receipt: { in: theirs.map((each) => each.receipt) } },
    });
    const { receipt } = theirs.find((each) => !taken.some((mail) => mail.receipt === each.receipt)) ?? {};
    if (receipt) await db().mail.updateMany({ where: { id }, data: { receipt } });
  }
}

/** Whoever leaves by Brevo's own link is cut off from all mail. The site keeps them off mailings, and sends what they ask for. */
async function unblock(mail: Mail, { api }: Listener): Promise<boolean> {
  if (!mail.held || !ASKED_FOR.includes(mail.kind) || mail.attempts > 3) return false;
  try {
    const address = mail.recipient.toLowerCase();
    const blocks = (await api.listBlocked?.())?.filter(({ email }) => email.toLowerCase() === address);
    if (!blocks || blocks.some(({ outcome }) => outcome !== "unsubscribed")) return false;
    // With none, it was lifted for an earlier mail.
    if (blocks.length > 0) await api.unblock?.(address);
  } catch (error) {
    failureOf(error, "mailbox not unblocked");
    return false;
  }
  const key = keyOf({ receipt: mail.receipt ?? "", outcome: "blocked" });
  await db().mailReport.createMany({ data: { key, at: new Date() }, skipDuplicates: true });
  return true;
}

async function settle(mails: Mail[], reports: Report[], listener: Listener): Promise<void> {
  const told = new Map(reports.map((report) => [`${report.receipt} ${report.outcome}`, report]));
  const left: string[] = [];
  let pause: { trouble: Trouble; strikes: number } | undefined;
  for (const mail of mails) {
    const was = (outcome: Outcome): Report | undefined => told.get(`${mail.receipt} ${outcome}`);
    const failure = was("bounced") ?? was("blocked") ?? (was("left") ? undefined : was("rejected"));
    if (!failure) {
      const long = Date.now() - Number(mail.sentAt) > NOT_REJECTED_AFTER;
      if (mail.held && (long || was("left") || was("complained") || was("unsubscribed"))) left.push(mail.id);
    } else if (failure.outcome === "rejected" && mail.held) {
      const trouble = ABOUT_THE_ACCOUNT.find((each) => each === failure.trouble);
      await transaction(() => waitAgain(mail, trouble ?? "deferred"));
      if (trouble) pause = { trouble, strikes: mail.attempts - 1 };
    } else {
      const lifted = failure.outcome === "blocked" && (await unblock(mail, listener));
      await transaction(() => (lifted ? waitAgain(mail, null) : giveUp(mail, failure.outcome)));
    }
  }
  if (left.length > 0) await db().mail.updateMany({ where: { id: { in: left }, held: true }, data: BLANKED });
  if (pause) await beginPause(listener.account, pause, pause.strikes);
}

/** Only those that are new, since the person may have said yes again after one that was read before. */
function recordStops(reports: Report[], mails: Mail[], stop: StopMailing): Promise<void> {
  return transaction(async () => {
    const added = await db().mailReport.createManyAndReturn({
      data: [...new Set(reports.map(keyOf))].sort().map((key) => ({ key, at: new Date() })),
      skipDuplicates: true,
    });
    const keys = new Set(added.map(({ key }) => key));
    const news = reports.filter((report) => keys.delete(keyOf(report)));
    for (const reason of STOPS) {
      const mailboxes = news.flatMap(({ outcome, email }) => (outcome === reason ? mailboxOf(email) : []));
      if (mailboxes.length > 0) await stop([...new Set(mailboxes)], reason);
    }
    for (const { receipt } of news.filter(({ outcome }) => outcome === "complained")) {
      const id = mails.find((mail) => mail.receipt === receipt)?.templateId;
      if (id) await db().mailTemplate.updateMany({ where: { id }, data: { complained: { increment: 1 } } });
    }
  });
}

export async function actOn(reports: Report[], listener: Listener): Promise<void> {
  await findLostReceipts(reports);
  const receipts = (some: Report[]): { in: string[] } => ({
    in: some.flatMap(({ receipt }) => receipt ?? []),
  });
  const bad = reports.filter(({ outcome }) => outcome !== "accepted" && outcome !== "left");
  const mails = await db().mail.findMany({
    where: {
      sentAt: { not: null },
      OR: [
        { held: true, receipt: receipts(reports) },
        { held: false, receipt: receipts(bad) },
      ],
    },
  });
  await settle(mails, reports, listener);
  // The same account may send other people's mail too.
  const [sender, ours] = [
    parseSender(listener.account.from).email,
    new Set(mails.map((mail) => mail.receipt)),
  ];
  const stops = bad.filter(
    ({ outcome, receipt, from }) =>
      outcome !== "rejected" && (ours.has(receipt) || !from || parseSender(from).email === sender),
  );
  if (stops.length > 0) await recordStops(stops, mails, listener.stop);
}

/** Call it once all reports have been read: what is still held by then was never heard of. */
export async function resendDropped(): Promise<void> {
  const sentAt = { lt: ago(DROPPED_AFTER) };
  for (const mail of await db().mail.findMany({ where: { held: true, sentAt } }))
    await transaction(() => waitAgain(mail, null));
}
