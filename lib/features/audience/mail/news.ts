import { dateFormat } from "@/lib/common/dates";
import { HOUR } from "@/lib/common/durations";
import { type Lang, LOCALES } from "@/lib/common/language";
import type { MailNews } from "@/lib/common/mail";
import { getSettings } from "@/lib/features/content/site/queries";
import { translator } from "@/lib/i18n/messages";
import { remember } from "@/lib/server/cache";
import type { When } from "@/lib/services/mail/promises";

export type MailAnswer = { success: true } & MailNews;

/** The answer to a form whose mail was promised this time. Call it once the transaction has ended. */
export async function answerFor(when: When, lang: Lang): Promise<MailAnswer> {
  if (when === null) return { success: true };
  if (when === "unknown") return { success: true, message: translator(lang)("mail.late.unknown") };
  const at = new Date(Math.ceil(when.getTime() / HOUR) * HOUR);
  const { TIME_ZONE: timeZone } = await remember("settings", 30, getSettings);
  const format = dateFormat(LOCALES[lang], {
    ...{ weekday: "long", month: "long", day: "numeric" },
    ...{ hour: "numeric", timeZoneName: "short", timeZone },
  });
  const message = translator(lang)("mail.late.until", { when: format.format(at) });
  return { success: true, message, mailAt: at.toISOString() };
}
