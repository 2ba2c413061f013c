"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import type { Bilingual, Lang, Localized } from "@/lib/common/language";
import type { Official } from "@/lib/features/officials/schema";
import type { Messages } from "@/lib/i18n/translator";
import { CopyableText } from "./copyable-text";
import { mailLink } from "./links";
import { OfficialList } from "./official-list";

export type Wording = Record<"subject" | "body" | "script", Localized>;

interface Props {
  lang: Lang;
  /** The family's words, for the visitor to start from. */
  wordings: Bilingual<Wording>;
  officials: Official[];
  /** The other ways to find someone to write to. Null if there are none. */
  finder: ReactNode;
  words: Pick<Messages["officials"], "letter" | "script" | "list" | "copying">;
}

/** There is no form here and no request: what is typed leaves only by the clipboard or a mail link. */
export function LetterWriter({ lang, wordings, officials, finder, words }: Props): ReactElement {
  const [drafts, setDrafts] = useState(wordings);
  const [writingIn, setWritingIn] = useState(lang);
  const draft = drafts[writingIn];
  const edit = (part: keyof Wording, text: string): void =>
    setDrafts({ ...drafts, [writingIn]: { ...draft, [part]: { ...draft[part], text } } });
  const letter = { subject: draft.subject.text, body: draft.body.text };
  const offersEnglish =
    wordings[lang].body.lang === "es" && wordings.en.body.lang === "en" && wordings.en.body.text !== "";
  const tooLong = [{ email: "" }, ...officials].some(({ email }) => !mailLink(email, letter).fits);

  return (
    <div className="space-y-8">
      <section className="space-y-5">
        <h2 className="heading part-heading">{words.letter.heading}</h2>
        {offersEnglish && (
          <label className="flex min-h-11 cursor-pointer items-center gap-3 font-semibold noscript:hidden">
            <input
              type="checkbox"
              autoComplete="off"
              checked={writingIn === "en"}
              onChange={({ target }) => setWritingIn(target.checked ? "en" : lang)}
              className="size-6 shrink-0 accent-ink"
            />
            {words.letter.inEnglish}
          </label>
        )}
        <label className="block">
          <span className="mb-1.5 block font-semibold">{words.letter.subject}</span>
          <input
            lang={draft.subject.lang}
            value={letter.subject}
            onChange={({ target }) => edit("subject", target.value)}
            autoComplete="off"
            className="input"
          />
        </label>
        <CopyableText
          value={draft.body}
          rows={10}
          words={{ ...words.letter, ...words.copying }}
          onChange={(text) => edit("body", text)}
        >
          <ButtonLink href={mailLink("", letter).href}>{words.letter.mail}</ButtonLink>
        </CopyableText>
        {tooLong && <Alert tone="warning">{words.letter.tooLong}</Alert>}
        <noscript>{words.letter.withoutScript}</noscript>
      </section>
      {(officials.length > 0 || finder) && (
        <section className="pb-6">
          <h2 className="heading part-heading">{words.list.heading}</h2>
          {officials.length > 0 && <OfficialList {...{ officials, letter, lang }} words={words.list} />}
          {finder}
        </section>
      )}
      {wordings[lang].script.text && (
        <section className="space-y-5">
          <h2 className="heading part-heading">{words.script.heading}</h2>
          <CopyableText
            value={draft.script}
            rows={5}
            words={{ ...words.script, ...words.copying }}
            onChange={(text) => edit("script", text)}
          />
        </section>
      )}
    </div>
  );
}
