import { DAY, fromNow } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { inAscii, mailboxOf } from "@/lib/common/mailbox";
import { answerFor, type MailAnswer } from "@/lib/features/audience/mail/news";
import { lockSubscribers } from "@/lib/features/audience/subscribers/requests";
import { changeQueue } from "@/lib/features/community/moderation/lock";
import { getSite } from "@/lib/features/content/site/queries";
import { TABLES } from "@/lib/features/operations/upkeep/declared";
import { translator } from "@/lib/i18n/messages";
import { transaction } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { mailIsSetUp } from "@/lib/services/mail/account";
import { requireAllowance } from "@/lib/services/mail/allowance";
import { recordErasure } from "@/lib/services/mail/consent";
import { issueLink, spendLink } from "@/lib/services/mail/links";
import { queueMail } from "@/lib/services/mail/outbox";
import { takePlace } from "@/lib/services/mail/promises";

const mailboxesOf = (email: string): string[] => [...new Set([mailboxOf(email), inAscii(mailboxOf(email))])];

/** Deletes all that is held under an address, an account aside. Returns how many things the person had sent. */
export function eraseRows(email: string): Promise<number> {
  return changeQueue(async () => {
    await lockSubscribers();
    let sent = 0;
    for (const mailbox of mailboxesOf(email)) {
      for (const table of TABLES) {
        if (typeof table.erase === "function") sent += (await table.erase({ email, mailbox }))?.count ?? 0;
      }
    }
    return sent;
  });
}

/** `eraseRows`, and the record by which no import or restore undoes it. */
export function erase(email: string, source: "link" | "owner" = "owner"): Promise<number> {
  return transaction(async () => {
    const sent = await eraseRows(email);
    await recordErasure(mailboxesOf(email), source);
    return sent;
  });
}

const LINK_MILLISECONDS = 2 * DAY;

/** Mails a link to any address alike, so that neither the answer nor its speed tells who is a supporter. */
export async function requestErasure(email: string, lang: Lang): Promise<MailAnswer> {
  if (!(await mailIsSetUp())) throw new Refusal(409, "supporters.privacy.erase.noMail");
  await requireAllowance("erasure", email);
  const { name } = await getSite(lang);
  const t = translator(lang);
  const expiresAt = fromNow(LINK_MILLISECONDS);
  const when = await transaction(async () => {
    const about = newId();
    const link = await issueLink("erase", { subject: about, email, lang, expiresAt });
    const { promisedAt, when } = await takePlace();
    await queueMail({
      ...{ kind: "confirmation", to: email, language: lang, about, promisedAt },
      subject: t("supporters.privacy.mail.subject"),
      body: t("supporters.privacy.mail.body", { name, link }),
      button: { url: link, label: t("supporters.privacy.mail.button") },
    });
    return when;
  });
  return answerFor(when, lang);
}

export function eraseByLink(key: string): Promise<void> {
  return transaction(async () => void (await erase((await spendLink("erase", key)).email, "link")));
}
