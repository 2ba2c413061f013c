"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { TextField } from "@/components/forms/fields";
import { useCommon } from "@/components/ui/common";
import { type Lang, otherLang } from "@/lib/common/language";
import { translationNeed } from "@/lib/common/translation";
import { isTranslated, textKind, type StoredText, textsFormIn } from "@/lib/features/content/texts/schema";
import { BilingualField } from "./bilingual-field";
import { EditForm } from "./edit-form";
import { Formatted } from "./formatted";
import { OneLanguage } from "./one-language";
import { SaveBar } from "./save-bar";
import { textHint, textLabel } from "./text-label";
import { TranslationNotice } from "./translation-notice";
import { useTranslationQuestions } from "./translation-question";
import { useSave } from "./use-save";

const LONG = ["biography", "obituary", "petition"];

interface Props {
  texts: StoredText[];
  /** Where set-up goes on. There a name or a link is asked once, and the other language falls back to it. */
  next?: string;
}

export function TextsForm({ texts, next }: Props): ReactElement {
  const t = useTranslations();
  const { lang } = useCommon();
  const { saved, leaves, save } = useSave("/api/admin/texts", next);
  const stored = useMemo(
    () => ({ texts: texts.map(({ key, en, es, version }) => ({ key, en, es, version })) }),
    [texts],
  );
  const { questions, flagsOf } = useTranslationQuestions(
    stored,
    texts.map(({ key, stale }, place) => ({
      texts: isTranslated(key) ? [{ name: `texts.${place}`, prose: textKind(key) === "prose" }] : [],
      stale,
      label: texts.length > 1 ? textLabel(key, t) : undefined,
    })),
  );

  /** The one language to ask for, if one will do. */
  function onlyLang({ key, en, es }: StoredText): Lang | null {
    if (!next || isTranslated(key) || (en && es)) return null;
    return { en, es }[otherLang(lang)] ? otherLang(lang) : lang;
  }

  const fields = texts.map((text, place) => {
    const { key, version, sample } = text;
    const [kind, only] = [textKind(key), onlyLang(text)];
    const labelled = { label: textLabel(key, t), hint: textHint(key, t) };
    if (only)
      return (
        <TextField
          key={key}
          name={`texts.${place}.${only}`}
          {...labelled}
          inputMode={kind === "link" ? "url" : "text"}
        />
      );
    return (
      <div key={key} className="space-y-3">
        {!next && isTranslated(key) && (
          <TranslationNotice
            need={translationNeed(text, text.stale)}
            endpoint="/api/admin/texts/confirm"
            body={{ key, version }}
          />
        )}
        <BilingualField
          name={`texts.${place}`}
          kind={kind}
          {...labelled}
          unnamed={!next}
          short={!LONG.includes(key)}
        />
        {sample && (
          <Disclosure label={t("editor.seeSample")}>
            <div className="max-w-2xl font-serif text-lg text-ink-soft">
              {kind === "prose" ? (
                <Formatted text={sample[lang]} lang={lang} />
              ) : (
                <p className="whitespace-pre-line">{sample[lang]}</p>
              )}
            </div>
          </Disclosure>
        )}
      </div>
    );
  });

  const name = texts.find(({ key }) => key === "name");
  return (
    <EditForm
      schema={() => textsFormIn((name && onlyLang(name)) ?? lang)}
      values={stored}
      draft={`texts ${texts.map(({ key }) => key)}`}
      staysOpen={!leaves}
      onSubmit={(values, form) => {
        const flags = flagsOf(form.getValues());
        return save(
          { ...values, texts: values.texts.map((text, place) => ({ ...text, flag: flags[place] })) },
          form,
        );
      }}
    >
      {texts.some(({ key }) => ["prose", "plain"].includes(textKind(key))) ? (
        <OneLanguage
          texts={texts.map((_, place) => `texts.${place}`)}
          stale={texts.find(({ stale }) => stale)?.stale}
        >
          {fields}
        </OneLanguage>
      ) : (
        fields
      )}
      <SaveBar stored={stored} saved={saved} label={t(next ? "setup.saveAndGoOn" : "editor.save")}>
        {questions}
      </SaveBar>
    </EditForm>
  );
}
