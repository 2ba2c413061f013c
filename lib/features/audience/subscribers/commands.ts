import { ago, DAY, fromNow } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { mailboxOf } from "@/lib/common/mailbox";
import { answerFor, type MailAnswer } from "@/lib/features/audience/mail/news";
import { getSite } from "@/lib/features/content/site/queries";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { noteShortage } from "@/lib/server/health";
import { newId } from "@/lib/server/keys";
import { type Lifecycle, PERMANENT } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { query, sql } from "@/lib/server/sql";
import { renewAllowance, requireAllowance, takeAllowance } from "@/lib/services/mail/allowance";
import { issueLinks, requireLink } from "@/lib/services/mail/links";
import { noMailAbout, queueMail } from "@/lib/services/mail/outbox";
import { takePlace } from "@/lib/services/mail/promises";
import { removeSubscribers } from "./leaving";
import {
  acceptRequest,
  addSubscriber,
  type Asker,
  attachRequests,
  changeSubscribers,
  purgeRequests,
  takesSubscribers,
  UNCONFIRMED_DAYS,
} from "./requests";

const PURGED_AT_ONCE = 5000;

async function askToConfirm(email: string, asker: Asker): Promise<MailAnswer> {
  const { language: lang, source } = asker;
  const { name } = await getSite(lang);
  const t = translator(lang);
  const mailbox = mailboxOf(email);
  const asked = { askedLanguage: lang, askedAt: new Date() };
  const expiresAt = fromNow(UNCONFIRMED_DAYS * DAY);
  const when = await changeSubscribers(async () => {
    const { id } = await db().subscriber.upsert({
      where: { mailbox },
      create: { id: newId(), email, mailbox, language: lang, ...asked },
      update: asked,
    });
    const links = await issueLinks("confirmSubscription", [
      { ...asker, subject: id, email, lang, expiresAt },
    ]);
    if (source !== "updates") await attachRequests(links);
    const link = links[0]?.url ?? "";
    const body = t("updates.mail.confirmBody", { name, link, days: UNCONFIRMED_DAYS });
    const { promisedAt, when } = await takePlace();
    await queueMail({
      ...{ kind: "confirmation", to: email, language: lang, about: id, promisedAt },
      subject: t("updates.mail.confirmSubject", { name }),
      body: source === "volunteer" ? `${t("volunteers.form.thanks")}\n\n${body}` : body,
      button: { url: link, label: t("updates.confirm.button") },
    });
    return when;
  });
  return answerFor(when, lang);
}

/** Mails a link to confirm. A subscriber gets one too, which is how they change their language. */
export async function subscribe(email: string, language: Lang): Promise<MailAnswer> {
  await requireAllowance("subscription", email);
  return askToConfirm(email, { language, source: "updates" });
}

/** "Keep me informed" on a form that mails no link of its own. It never refuses, since the rest of that form is kept. */
export async function subscribeAlso(email: string, asker: Asker): Promise<MailAnswer> {
  try {
    if ((await takesSubscribers()) && !(await takeAllowance("subscription", email)))
      return await askToConfirm(email, asker);
  } catch (error) {
    if (!noteShortage(error)) throw error;
  }
  return { success: true, subscribe: false };
}

/** The link is not used up, so a second tap gets the same answer. */
export async function confirmSubscription(key: string): Promise<void> {
  const link = await requireLink("confirmSubscription", key);
  await renewAllowance("subscription", link.email);
  await changeSubscribers(async () => {
    const subscriber = await db().subscriber.findUnique({ where: { id: link.subject } });
    if (!subscriber) throw new Refusal(404, "mail.link.dead", { field: "key" });
    if (await acceptRequest(link)) return;
    await addSubscriber(link.email, { language: subscriber.askedLanguage, source: "updates" });
  });
}

export function purgeUnconfirmedSubscribers(): Promise<void> {
  return changeSubscribers(async () => {
    const old = ago(UNCONFIRMED_DAYS * DAY);
    const lapsed = await query<{ id: string }>`
      SELECT id FROM "Subscriber" WHERE "confirmedAt" IS NULL AND "askedAt" < ${old}
        AND ${noMailAbout(sql`"Subscriber".id`, old)}
      LIMIT ${PURGED_AT_ONCE}`;
    await removeSubscribers(lapsed.map(({ id }) => id));
  });
}

export const lifecycle: Lifecycle = {
  tables: {
    // Digests only, which must outlast an erasure.
    Consent: PERMANENT,
    UnsubscribeKey: PERMANENT,
    Leaver: {
      erase: async ({ mailbox }) => void (await db().leaver.deleteMany({ where: { mailbox } })),
      purge: "kept until deleted",
    },
    SubscriptionRequest: {
      erase: { with: "MailedLink" },
      purge: { name: "purge subscription requests", everySeconds: 3600, run: purgeRequests },
    },
    Subscriber: {
      erase: ({ mailbox }) => db().subscriber.deleteMany({ where: { mailbox } }),
      purge: { name: "purge subscribers", everySeconds: 3600, run: purgeUnconfirmedSubscribers },
    },
  },
};
