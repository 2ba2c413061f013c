import { type Bilingual, type Lang, LANGUAGES, localize } from "@/lib/common/language";
import { renderForElsewhere } from "@/lib/services/embeds";
import { getBothSites } from "@/lib/features/content/site/queries";
import type { MailingList } from "@/lib/server/generated/client";
import type { TemplateWords } from "@/lib/services/mail/letters";
import { asPlainText } from "@/lib/services/plain-text";
import type { MailingWords } from "./schema";

export const templateId = (mailingId: string, lang: Lang): string => `${mailingId}:${lang}`;

export const templatesOf = (...mailingIds: string[]): { in: string[] } => ({
  in: mailingIds.flatMap((id) => LANGUAGES.map((lang) => templateId(id, lang))),
});

/** A language that was not written gets the other. */
export async function asTemplates(words: MailingWords): Promise<Bilingual<TemplateWords>> {
  async function template(lang: Lang): Promise<TemplateWords> {
    const body = localize(lang, words.body);
    const html = await renderForElsewhere(body.text, lang);
    return {
      subject: localize(lang, words.subject).text,
      body: asPlainText(html),
      html: `<div lang="${body.lang}">${html}</div>`,
      buttonUrl: "",
      buttonLabel: "",
    };
  }
  return { en: await template("en"), es: await template("es") };
}

/** Gives the way to word a copy's last lines: why they get it, and how to leave. */
export async function footWriter(list: MailingList): Promise<(lang: Lang, link: string) => string> {
  const sites = await getBothSites();
  return (lang, link) => sites[lang].t(`mailings.foot.${list}`, { name: sites[lang].name, link });
}
