import { ago, DAY } from "@/lib/common/durations";
import { mailboxOf } from "@/lib/common/mailbox";
import { gatherTowns } from "@/lib/common/towns";
import { sectionIsOn } from "@/lib/features/content/site/queries";
import { db, lockUntilCommit, transaction, withLock } from "@/lib/server/db";
import type { MailedLink, SubscriptionRequest } from "@/lib/server/generated/client";
import { digest, newId } from "@/lib/server/keys";
import { query, sql } from "@/lib/server/sql";
import { digestOf, recordConsent } from "@/lib/services/mail/consent";
import { noMailAbout } from "@/lib/services/mail/outbox";

// Anyone can tick "Keep me informed" beside another's address. So the tick rides on the one link whose mail and page
// tell of it, changes nothing until that link's button is pressed, and is spent then.

export const UNCONFIRMED_DAYS = 7;

/** What a form knows of whoever asks. */
export type Asker = Pick<SubscriptionRequest, "source" | "language"> &
  Partial<Pick<SubscriptionRequest, "name" | "town" | "zip">>;

/** False while there is no mail, or updates by mail are switched off. */
export const takesSubscribers = sectionIsOn("mailing");

/** Held while the list is changed or copied, so that nobody is mailed who has just left. */
export function lockSubscribers(): Promise<void> {
  return lockUntilCommit("subscribers");
}

export function changeSubscribers<T>(work: () => Promise<T>): Promise<T> {
  return withLock("subscribers", work);
}

/** Makes links that were just issued confirm a subscription too. */
export async function attachRequests(requests: (Asker & { key: string; email: string })[]): Promise<void> {
  if (requests.length === 0) return;
  const createdAt = new Date();
  await db().subscriptionRequest.createMany({
    data: requests.map(({ key, email, source, language, name = "", town = "", zip = "" }) => ({
      ...{ keyHash: digest(key), mailbox: mailboxOf(email) },
      ...{ source, language, name, town, zip, createdAt },
    })),
  });
}

/** Whether this key's button would subscribe. */
export async function asksToSubscribe(key: string): Promise<boolean> {
  return (await db().subscriptionRequest.count({ where: { keyHash: digest(key) } })) > 0;
}

/** Of these links' subjects, those with a request since that time. */
export async function withRequests(subjects: string[], since: Date): Promise<Set<string>> {
  if (subjects.length === 0) return new Set();
  const links = await db().mailedLink.findMany({
    where: { subject: { in: subjects }, subscription: { createdAt: { gt: since } } },
    select: { subject: true },
  });
  return new Set(links.map(({ subject }) => subject));
}

const staysIn = (before: string, now: string): boolean =>
  !before || gatherTowns([before, now].map((city) => ({ city, count: 1 }))).length === 1;

/** For someone who has just pressed a mailed button, under `lockSubscribers`. Their first agreement stays on record. */
export async function addSubscriber(
  email: string,
  { source, language, name, town, zip }: Asker,
): Promise<void> {
  const [mailbox, now] = [mailboxOf(email), new Date()];
  const before = await db().subscriber.findUnique({ where: { mailbox } });
  const data = {
    // The spelling that this link reached is the only one known to work.
    ...{ email, language, askedLanguage: language, importId: null },
    ...(name && { name }),
    // Some forms ask for a town and no ZIP code. The earlier code holds unless they have moved.
    ...(town && { town, zip: zip || (before && staysIn(before.town, town) ? before.zip : "") }),
    ...(!before?.confirmedAt && { source, confirmedAt: now }),
  };
  await (before
    ? db().subscriber.update({ where: { mailbox }, data })
    : db().subscriber.create({ data: { ...data, id: newId(), mailbox, askedAt: now } }));
  if (before?.importId) await db().alsoImported.deleteMany({ where: { subscriberId: before.id } });
  await recordConsent([digestOf(mailbox)], { reason: null, source });
  await db().leaver.deleteMany({ where: { mailbox } });
}

/** Confirms the request that rides on a link, and says whether there was one. Call it before writing any row. */
export function acceptRequest({ keyHash, email }: MailedLink): Promise<boolean> {
  return transaction(async () => {
    const request = await db().subscriptionRequest.findUnique({ where: { keyHash } });
    if (!request) return false;
    await lockSubscribers();
    const { count } = await db().subscriptionRequest.deleteMany({ where: { keyHash } });
    if (count > 0) await addSubscriber(email, request);
    return count > 0;
  });
}

/** Most go with their links. An event's link lasts longer than a request may. */
export async function purgeRequests(): Promise<void> {
  const old = ago(UNCONFIRMED_DAYS * DAY);
  await query`
    DELETE FROM "SubscriptionRequest" AS request USING "MailedLink" AS link
    WHERE link."keyHash" = request."keyHash" AND request."createdAt" < ${old}
      AND ${noMailAbout(sql`link.subject`, old)}`;
}
