"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, use, useState } from "react";
import { useFormContext } from "react-hook-form";
import { TextArea, TextField } from "@/components/forms/fields";
import { useCommon } from "@/components/ui/common";
import { useAnswer } from "@/components/ui/use-answer";
import { type Lang, otherLang } from "@/lib/common/language";
import type { TextKind } from "@/lib/features/content/site/schema";
import { OneLanguage, ShownLanguage } from "./one-language";
import { Original, StartFromOriginal } from "./original";
import { ProseField } from "./prose-field";

interface Props {
  /** The values are at `${name}.en` and `${name}.es`. */
  name: string;
  label: string;
  hint?: string;
  /** One line, unless "prose" (formatted) or "plain" (several lines without formatting). */
  kind?: TextKind;
  /** For a text that is usually a few lines. */
  short?: boolean;
  /** The page's heading already says what it is. */
  unnamed?: boolean;
}

/** One language of a text. The hidden one stays mounted, so that it keeps its undo and its uploads. */
function InLanguage({ name, kind, short, lang }: Props & { lang: Lang }): ReactElement {
  const t = useTranslations("editor.in");
  const [shown, query, { getValues }] = [use(ShownLanguage), useSearchParams(), useFormContext()];
  const field = { name: `${name}.${lang}`, label: t(lang), lang };
  const original = { name: `${name}.${otherLang(lang)}`, lang: otherLang(lang) };
  const { answer: startAt } = useAnswer(
    kind === "prose" && query.get("lang") === lang ? (query.get("at") ?? "") : "",
    // It needs ProseMirror, which a form without a long text must not load.
    async () => (await import("./block-at")).blockAt(query, getValues(field.name) as string),
  );
  const [block, setBlock] = useState(0);
  const hidden = shown !== null && shown.lang !== lang;
  const translating = shown?.translating && !hidden;
  return (
    <div hidden={hidden} className="auto-cols-fr grid-flow-col items-start gap-x-8 lg:grid">
      {translating && <Original {...original} kind={kind} block={block} />}
      <div
        data-field={field.name}
        data-prose={kind === "prose" ? lang : undefined}
        className={shown ? "max-w-2xl [&>*>label]:sr-only" : ""}
      >
        {kind === "prose" ? (
          <StartFromOriginal name={field.name} from={original.name} offered={translating}>
            <ProseField {...field} short={short} startAt={startAt} onBlock={setBlock} />
          </StartFromOriginal>
        ) : kind === "plain" ? (
          <TextArea {...field} rows={short ? 3 : 10} />
        ) : (
          <TextField {...field} />
        )}
      </div>
    </div>
  );
}

/** Shows the language of the `OneLanguage` around it. Outside one, a long text brings its own, and a line shows both. */
export function BilingualField(props: Props): ReactElement {
  const { name, label, hint, kind, unnamed } = props;
  const [own, shown] = [useCommon().lang, use(ShownLanguage)];
  if (!shown && (kind === "prose" || kind === "plain"))
    return (
      <OneLanguage texts={[name]}>
        <BilingualField {...props} />
      </OneLanguage>
    );
  return (
    <fieldset className="min-w-0">
      <legend className={unnamed ? "sr-only" : shown ? "font-semibold" : "font-serif text-2xl font-medium"}>
        {label}
      </legend>
      {hint && <p className="text-[0.9375rem] text-ink-soft">{hint}</p>}
      <div className={shown ? "" : "mt-2 grid grid-cols-1 gap-4 lg:grid-cols-2"}>
        {[own, otherLang(own)].map((lang) => (
          <InLanguage key={lang} {...props} lang={lang} />
        ))}
      </div>
    </fieldset>
  );
}
