import type { Lang } from "@/lib/common/language";
import type { MailingWords } from "@/lib/features/audience/mailings/schema";
import { getSite } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { ClosingValues } from "./schema";

/** Also of a campaign that is open again. */
export async function findClosingWords(): Promise<ClosingValues | null> {
  const row = await db().closing.findFirst();
  return row && { outcome: row.outcome, text: { en: row.textEn, es: row.textEs } };
}

/** The mail of thanks as the family first sees it: their closing words, under a line of thanks. */
export async function draftThanks(): Promise<MailingWords> {
  async function draft(lang: Lang): Promise<[subject: string, body: string]> {
    const { t, name, closing } = await getSite(lang);
    const body = [t("closing.thanks.opening"), closing?.text.text];
    return [t("closing.thanks.subject", { name }), body.filter(Boolean).join("\n\n")];
  }
  const [en, es] = [await draft("en"), await draft("es")];
  return { subject: { en: en[0], es: es[0] }, body: { en: en[1], es: es[1] } };
}
