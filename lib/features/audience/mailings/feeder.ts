import { groupBy } from "@/lib/common/group";
import { stopMailing } from "@/lib/features/audience/subscribers/leaving";
import { lockSubscribers } from "@/lib/features/audience/subscribers/requests";
import { UNSUBSCRIBE_ENDPOINT } from "@/lib/features/audience/subscribers/schema";
import {
  findListed,
  keepUnsubscribeKeys,
  unsubscribeKeyFor,
} from "@/lib/features/audience/subscribers/unsubscribe-links";
import { pathTo } from "@/lib/i18n/routes";
import { db, transaction } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import type { Mailing } from "@/lib/server/generated/client";
import { deliverMail, RUN_MILLISECONDS } from "@/lib/services/mail/deliver";
import { type NewMail, queueMail } from "@/lib/services/mail/outbox";
import { COPIES_AT_ONCE } from "./audience";
import { outrunsReports, pauseHarmful } from "./bounces";
import { findReaders, LISTS } from "./lists";
import { listFeeding } from "./queries";
import { templateId, templatesOf, footWriter } from "./words";

// A mailing queues its copies a batch at a time, as the outbox empties. A batch is deleted in the transaction that
// queues it, so no crash and no second server can copy it twice.

/** Each reader has their own key to leave by, which never expires and owes nothing to AUTH_SECRET. */
async function copiesFor({ id, list }: Mailing, ids: string[]): Promise<NewMail[]> {
  const [readers, foot] = [await findReaders(list, ids), await footWriter(list)];
  await keepUnsubscribeKeys(readers);
  return readers.map((reader) => {
    const [{ language, until }, key] = [reader, unsubscribeKeyFor(reader)];
    return {
      ...{ kind: LISTS[list].kind, to: reader.email, language, subject: "", about: reader.id },
      body: foot(language, absoluteUrl(`${pathTo("unsubscribe", language)}?key=${key}`)),
      expiresAt: until ?? undefined,
      unsubscribeUrl: absoluteUrl(`${UNSUBSCRIBE_ENDPOINT}?key=${key}`),
      templateId: templateId(id, language),
    };
  });
}

/** Just ahead of the copies that these mailings have in the outbox. */
async function placeBefore(mailings: Mailing[]): Promise<Date> {
  const { _min } = await db().mail.aggregate({
    where: { templateId: templatesOf(...mailings.map(({ id }) => id)), nextAttemptAt: { lte: new Date() } },
    _min: { nextAttemptAt: true },
  });
  return _min.nextAttemptAt ? new Date(_min.nextAttemptAt.getTime() - 1) : new Date();
}

/** Says whether there was room for the batch. */
async function queueBatch(mailing: Mailing, longer: Mailing[]): Promise<boolean> {
  const due = { templateId: templatesOf(mailing.id), nextAttemptAt: { lte: new Date() } };
  if ((await db().mail.count({ where: due, take: COPIES_AT_ONCE })) === COPIES_AT_ONCE) return false;
  if (await outrunsReports(mailing)) return false;
  const mailingId = mailing.id;
  const { place, ids } = await db().mailingBatch.findFirstOrThrow({
    where: { mailingId },
    orderBy: { place: "asc" },
  });
  await db().mailingBatch.deleteMany({ where: { mailingId, place } });
  await db().mailing.update({ where: { id: mailingId }, data: { uncopied: { decrement: ids.length } } });
  const dueAt = await placeBefore(longer);
  await queueMail(...(await copiesFor(mailing, ids)).map((copy) => ({ ...copy, dueAt })));
  return true;
}

/** Tops up each kind of mail from the mailing that has least left, so that a short one never waits for weeks. */
async function queueCopies(): Promise<boolean> {
  await lockSubscribers();
  const lines = groupBy(await listFeeding(), ({ list }) => [LISTS[list].kind]);
  let queued = false;
  for (const [first, ...longer] of lines.values())
    if (first && (await queueBatch(first, longer))) queued = true;
  return queued;
}

/** A mailbox that does not exist gets no more. The outbox has forgotten its address, but its list has not. */
async function removeDeadMailboxes(): Promise<void> {
  const dead = await db().mail.findMany({
    where: { templateId: { not: null }, nextAttemptAt: null, trouble: "refused", about: { not: null } },
    select: { id: true, about: true },
  });
  if (dead.length === 0) return;
  await transaction(async () => {
    const readers = await findListed(dead.flatMap(({ about }) => about ?? []));
    await stopMailing(
      readers.map(({ mailbox }) => mailbox),
      "bounced",
    );
    await db().mail.deleteMany({ where: { id: { in: dead.map(({ id }) => id) } } });
  });
}

/** Moves the mailings on for some seconds, and all mail ahead of them. Says how many mails left the line. */
export async function sendMailings(): Promise<number> {
  let moved = 0;
  for (const end = performance.now() + RUN_MILLISECONDS; performance.now() < end;) {
    await pauseHarmful();
    const queued = (await listFeeding()).length > 0 && (await transaction(queueCopies));
    const left = await deliverMail();
    moved += left;
    if (!queued && left === 0) break;
  }
  await removeDeadMailboxes();
  return moved;
}
