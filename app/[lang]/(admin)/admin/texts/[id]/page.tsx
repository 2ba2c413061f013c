import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Revisions } from "@/components/editor/revisions";
import { TextsForm } from "@/components/editor/texts-form";
import { TranslationNotice } from "@/components/editor/translation-notice";
import { Page } from "@/components/ui/page";
import type { Bilingual } from "@/lib/common/language";
import { listRevisions } from "@/lib/features/history/queries";
import { translationNeed } from "@/lib/features/history/schema";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { listTexts } from "@/lib/features/texts/queries";
import { isTranslated, TEXT_KEYS, textId } from "@/lib/features/texts/schema";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminText", "editor.heading");

export default async function EditText(props: PageProps<{ id: string }>): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminText", lang);
  const [site, { id }] = await Promise.all([getSite(lang), props.params]);
  const [text] = await listTexts(TEXT_KEYS.filter((key) => textId(key) === id));
  if (!text) redirect(site.path("adminTexts"));
  const { key, version } = text;
  return (
    <Page title={messages[lang].editor.heading} wide>
      <TranslationNotice
        need={isTranslated(key) ? translationNeed(text, text.stale) : null}
        lang={lang}
        endpoint="/api/admin/texts/confirm"
        body={{ key, version }}
      />
      <TextsForm texts={[text]} />
      <a href={site.path("adminTexts")} className="target link mt-4">
        {messages[lang].editor.allTexts}
      </a>
      <Revisions
        site={site}
        revisions={await listRevisions<Bilingual>(`text:${key}`)}
        wordsOf={({ en, es }) => [es, en]}
        endpoint="/api/admin/texts"
        bodyOf={(words) => ({ texts: [{ key, version, ...words }] })}
      />
    </Page>
  );
}
