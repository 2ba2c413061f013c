import type { Lang } from "@/lib/common/language";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { transaction } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { mayMailUnrequested } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";
import { issueLink, spendLink } from "@/lib/services/mail/links";
import { mailIsSetUp, queueMail } from "@/lib/services/mail/outbox";
import { erase } from "./erase";

const LINK_MILLISECONDS = 2 * 86_400_000;

/** Mails a link to any address alike, so that neither the answer nor its speed tells who is a supporter. */
export async function requestErasure(email: string, lang: Lang): Promise<void> {
  if (!mailIsSetUp()) throw new Refusal(409, "privacy.erase.noMail");
  if (!(await mayMailUnrequested(email))) return;
  const { name } = await getSite(lang);
  const t = translator(lang);
  const expiresAt = new Date(Date.now() + LINK_MILLISECONDS);
  await transaction(async () => {
    const link = await issueLink("erase", { subject: newId(), email, lang, expiresAt });
    await queueMail({
      to: email,
      subject: t("privacy.mail.subject"),
      body: t("privacy.mail.body", { name, link }),
      expiresAt,
    });
  });
}

export function eraseByLink(key: string): Promise<void> {
  return transaction(async () => void (await erase((await spendLink("erase", key)).email)));
}
