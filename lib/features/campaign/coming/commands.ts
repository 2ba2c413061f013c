import { canAttend, overAt } from "@/lib/common/attendance";
import { ago, DAY, MINUTE } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { mailboxOf } from "@/lib/common/mailbox";
import type { Occurrence } from "@/lib/common/occurrences";
import { instantOf } from "@/lib/common/series";
import { fold, oneLine } from "@/lib/common/text";
import { answerFor, type MailAnswer } from "@/lib/features/audience/mail/news";
import { requireOccurrence } from "@/lib/features/campaign/calendar/queries";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { acceptRequest, type Asker, withRequests } from "@/lib/features/audience/subscribers/requests";
import { translator } from "@/lib/i18n/messages";
import { db, lockUntilCommit, transaction, withLock } from "@/lib/server/db";
import type { Coming } from "@/lib/server/generated/client";
import { noteShortage } from "@/lib/server/health";
import { digest, newId } from "@/lib/server/keys";
import type { Lifecycle } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { query, sql } from "@/lib/server/sql";
import { renewAllowance, takeAllowance } from "@/lib/services/mail/allowance";
import { digestOf } from "@/lib/services/mail/consent";
import { requireLink, revokeLinks } from "@/lib/services/mail/links";
import { forgetMailAbout, noMailAbout, queueMail } from "@/lib/services/mail/outbox";
import { takePlace } from "@/lib/services/mail/promises";
import { writeMail } from "./mails";
import { tellThoseComing } from "./notices";
import { writePlan } from "./plan";
import type { ComingRequest } from "./schema";

const ASK_AGAIN_AFTER = 10 * MINUTE;
const KEPT_DAYS = { unconfirmed: 7, afterEvent: 30 };
const PURGED_AT_ONCE = 10_000;

/** Simultaneous calls take turns, so that only one mails. With `asker`, the same mail asks for the subscription. */
async function askToConfirm(
  mailbox: string,
  occurrence: Occurrence,
  site: Site,
  asker?: Asker,
): Promise<MailAnswer> {
  // Counted before the row is read, so that the answer tells nothing of who is on the list.
  if (await takeAllowance("coming", mailbox))
    return {
      success: true,
      message: translator(site.lang)("coming.noMail"),
      ...(asker && { subscribe: false }),
    };
  const expiresAt = new Date(instantOf(overAt(occurrence), site.settings.TIME_ZONE));
  const when = await withLock(`coming ${mailbox}`, async () => {
    const place = await takePlace();
    // A place after the event is of no use. Without one, the mail may pass the line.
    const { promisedAt, when } =
      place.promisedAt < expiresAt ? place : ({ promisedAt: undefined, when: "unknown" } as const);
    const row = await db().coming.findFirst({ where: { occurrenceId: occurrence.id, mailbox } });
    if (!row?.email) return when;
    const lately = ago(ASK_AGAIN_AFTER);
    const needsNone = asker
      ? (await withRequests([row.id], lately)).has(row.id)
      : row.confirmed || (row.askedAt !== null && row.askedAt >= lately);
    if (needsNone) return when;
    const data = { askedAt: new Date(), language: row.confirmed ? row.language : site.lang };
    // It may have been erased since it was read.
    if ((await db().coming.updateMany({ where: { id: row.id }, data })).count === 0) return when;
    const notice = {
      kind: "confirm",
      plan: occurrence,
      occurrenceId: occurrence.id,
      expiresAt,
      asker,
    } as const;
    await queueMail({ ...(await writeMail({ id: row.id, email: row.email }, notice, site)), promisedAt });
    return when;
  });
  return answerFor(when, site.lang);
}

/** An address is on a date's list once, and so gets each notice once. A second person who gives it counts without it. */
async function noteAddress(row: Pick<Coming, "occurrenceId" | "tapKey">, email: string): Promise<void> {
  const [{ occurrenceId }, mailbox] = [row, mailboxOf(email)];
  await lockUntilCommit(`coming ${mailbox}`);
  if (await db().coming.count({ where: { occurrenceId, mailbox } })) return;
  const data = { email, mailbox, confirmed: false, askedAt: null };
  // It may correct an address that they gave before.
  const corrected = await db().coming.updateManyAndReturn({ where: row, data });
  await forgetMailAbout(corrected.map(({ id }) => id));
}

/**
 * Counts at once, one for each name on each phone. Whether the address is listed already makes no difference, or the
 * count would tell. Confirming it only decides whether it gets mail.
 */
export async function sayComing(
  { id, name, email, visit, subscribe }: ComingRequest,
  language: Lang,
): Promise<MailAnswer> {
  const [occurrence, site] = await Promise.all([requireOccurrence(id), getSite(language)]);
  const zone = site.settings.TIME_ZONE;
  if (!canAttend(occurrence, zone)) throw new Refusal(409, "coming.closed");
  const mailbox = email && site.sendsMail ? mailboxOf(email) : "";
  const row = { occurrenceId: occurrence.id, tapKey: digest(`${fold(oneLine(name))}\n${visit || mailbox}`) };
  // An address that was confirmed is no slip, so another one under that name is another person's.
  if (mailbox && (await db().coming.count({ where: { ...row, confirmed: true, mailbox: { not: mailbox } } })))
    row.tapKey = digest(`${row.tapKey}\n${mailbox}`);
  const givenUnder = email ? digestOf(mailboxOf(email)) : null;
  const { count } = await db().coming.createMany({
    data: {
      ...row,
      givenUnder,
      id: newId(),
      name,
      language,
      told: writePlan(occurrence),
      endsAt: new Date(instantOf(overAt(occurrence), zone)),
    },
    skipDuplicates: true,
  });
  if (givenUnder && count === 0) await db().coming.updateMany({ where: row, data: { givenUnder } });
  const asker =
    subscribe && site.has("mailing") ? ({ source: "coming", language, name } as const) : undefined;
  const declined = subscribe && !asker ? ({ subscribe: false } as const) : {};
  if (!mailbox) return { success: true, ...declined };
  try {
    await transaction(() => noteAddress(row, email));
    return { ...(await askToConfirm(mailbox, occurrence, site, asker)), ...declined };
  } catch (error) {
    throw noteShortage(error) ? new Refusal(503, "room.notMailed") : error;
  }
}

function deleteRows(ids: string[]): Promise<number> {
  return transaction(async () => {
    await forgetMailAbout(ids);
    return (await db().coming.deleteMany({ where: { id: { in: ids } } })).count;
  });
}

/** A link lasts as long as its row, so that the first mail also serves to leave later. */
export async function answerComing(key: string, coming: boolean): Promise<void> {
  const link = await requireLink("confirmComing", key);
  if (coming) await renewAllowance("coming", link.email);
  await transaction(async () => {
    if (coming) await acceptRequest(link);
    const where = { id: link.subject, email: { not: null } };
    const count = coming
      ? (await db().coming.updateMany({ where, data: { confirmed: true } })).count
      : await deleteRows([link.subject]);
    if (count === 0) throw new Refusal(404, "mail.link.dead", { field: "key" });
  });
}

export async function removeComing(id: string): Promise<void> {
  if ((await deleteRows([id])) === 0) throw new Refusal(404, "coming.admin.gone");
}

/** Also a second name under one mailbox, and one whose address was never confirmed and is forgotten. */
export async function eraseNamesGivenUnder(digests: string[]): Promise<number> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Coming" WHERE "givenUnder" = ANY(${digests}) OR suppression_digest(mailbox) = ANY(${digests})`;
  return deleteRows(rows.map(({ id }) => id));
}

/** Forgets addresses that were never confirmed (those people still count), and the lists of past events. */
export async function purgeComing(): Promise<void> {
  await transaction(async () => {
    const old = ago(KEPT_DAYS.unconfirmed * DAY);
    const forgotten = await query<{ id: string }>`
      UPDATE "Coming" SET email = NULL, mailbox = NULL, "askedAt" = NULL WHERE id IN (
        SELECT id FROM "Coming" WHERE NOT confirmed AND email IS NOT NULL
          AND coalesce("askedAt", "createdAt") < ${old}
          AND ${noMailAbout(sql`"Coming".id`, old)}
        LIMIT ${PURGED_AT_ONCE})
      RETURNING id`;
    await revokeLinks(...forgotten.map(({ id }) => id));
  });
  const over = await db().coming.findMany({
    where: { endsAt: { lt: ago(KEPT_DAYS.afterEvent * DAY) } },
    select: { id: true },
    take: PURGED_AT_ONCE,
  });
  await deleteRows(over.map(({ id }) => id));
}

export const lifecycle: Lifecycle = {
  tables: {
    Coming: {
      erase: async ({ mailbox }) => ({ count: await eraseNamesGivenUnder([digestOf(mailbox)]) }),
      purge: { name: "purge coming", everySeconds: 3600, run: purgeComing },
    },
  },
  jobs: [{ name: "tell those coming", everySeconds: 60, run: tellThoseComing }],
};
