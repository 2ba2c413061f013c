import type { z } from "zod";
import { DAY, fromNow } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { isSameSender } from "@/lib/common/sender";
import { translator } from "@/lib/i18n/messages";
import { pathTo } from "@/lib/i18n/routes";
import { db, transaction } from "@/lib/server/db";
import { absoluteUrl, env } from "@/lib/server/env";
import { type Lifecycle, spellingsIn } from "@/lib/server/lifecycle";
import { findTried, firstTry, type Submission } from "@/lib/server/submissions";
import { cancelMail, type NewMail, queueMail } from "@/lib/services/mail/outbox";
import { inbox } from "./record";
import type { ContactSubmission, inboxChange } from "./schema";

/** Those who may read the inbox. Never moderators, who see no addresses. */
async function listRecipients(): Promise<{ email: string; language: Lang }[]> {
  const admins = await db().user.findMany({ where: { role: { in: ["owner", "editor"] } } });
  const { OWNER_EMAIL } = env();
  return admins.length === 0 && OWNER_EMAIL ? [{ email: OWNER_EMAIL, language: "en" }] : admins;
}

/** Whether a copy has gone to the family, or may have. It holds back those that wait, until the commit. */
async function wasMailed(id: string): Promise<boolean> {
  const mails = await db().$queryRaw<{ tried: boolean }[]>`
    SELECT attempts > 0 OR "sentAt" IS NOT NULL AS tried FROM "Mail" WHERE about = ${id} FOR UPDATE`;
  return mails.some(({ tried }) => tried);
}

/** Takes back the earlier try that this one corrects, if it may. Says whether this one is in the inbox already. */
function settleEarlier(form: ContactSubmission, submission: Submission): Promise<boolean> {
  return inbox.inTurn(async () => {
    const tried = await findTried(submission, (id) => db().contactMessage.findUnique({ where: { id } }));
    if (!tried) return false;
    if (tried.id === submission.rowId) return true;
    if (tried.handled || !isSameSender(tried, form) || (await wasMailed(tried.id))) return false;
    await inbox.destroy({ id: tried.id });
    await cancelMail([tried.id]);
    return false;
  });
}

/** The inbox has the message at once, whatever becomes of the mails. */
export function receiveContactMessage(
  form: ContactSubmission,
  language: Lang,
  submission = firstTry(),
): Promise<void> {
  const { firstName, lastName, email, subject, message } = form;
  const id = submission.rowId;
  return transaction(async () => {
    if (submission.again && (await settleEarlier(form, submission))) return;
    await db().contactMessage.create({ data: { id, ...form, language } });
    const mails = (await listRecipients()).map((admin): NewMail => ({
      ...{ kind: "confirmation", to: admin.email, language: admin.language },
      about: id,
      replyTo: email,
      subject,
      body: translator(admin.language)("contact.mail", {
        sender: `${firstName} ${lastName} (${email})`,
        message,
        inbox: absoluteUrl(pathTo("adminInbox", admin.language)),
      }),
      // The inbox has it too, so it need not wait for ever on a site with no mail.
      expiresAt: fromNow(30 * DAY),
    }));
    await queueMail(...mails);
  });
}

export function changeInbox(
  { id, action, note, base, choices }: z.output<typeof inboxChange>,
  username: string,
): Promise<void> {
  return inbox.inTurn(async () => {
    await db().contactMessage.updateMany({ where: { id }, data: { handled: true } });
    if (action === "delete") return void (await inbox.delete(id));
    const stored = await inbox.save({ id, note, base, choices }, username);
    const marks = {
      read: { read: true },
      unread: { read: false },
      // Of two who mark it, the first is the one who answered.
      answered: { read: true, ...(!stored.answeredAt && { answeredAt: new Date(), answeredBy: username }) },
      unanswered: { answeredAt: null, answeredBy: "" },
      note: {},
    };
    await db().contactMessage.updateMany({ where: { id }, data: marks[action] });
  });
}

export const lifecycle: Lifecycle = {
  tables: {
    ContactMessage: {
      erase: async (person) => inbox.destroy({ email: await spellingsIn("ContactMessage", "email", person) }),
      purge: inbox.purge,
    },
  },
};
