"use client";

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import type { FieldValues } from "react-hook-form";
import type { z } from "zod";
import { api } from "@/components/ui/api";
import { useCommon } from "@/components/ui/common";
import type { Sent } from "@/lib/common/endpoints";
import type { Lang } from "@/lib/common/language";
import { EditForm } from "./edit-form";
import { OneLanguage } from "./one-language";
import { SaveBar } from "./save-bar";
import { TranslationNotice } from "./translation-notice";
import { useTranslationQuestions } from "./translation-question";
import { useSave } from "./use-save";

const ENDPOINTS = {
  page: "/api/admin/pages",
  question: "/api/admin/questions",
  step: "/api/admin/questions/steps",
  timeline: "/api/admin/timeline",
  update: "/api/admin/updates",
} as const;
type Kind = keyof typeof ENDPOINTS;

const TEXTS = [
  { name: "title", prose: false },
  { name: "body", prose: true },
];

interface Props<K extends Kind> {
  kind: K;
  schemaIn: (asked: Lang) => z.ZodType<Sent<(typeof ENDPOINTS)[K]>, FieldValues>;
  /** Without an id, for a new one. */
  record: FieldValues & { id?: string; version?: number; stale?: Lang | null };
  /** Where to go once a new one is added. Without it, to its own editor. */
  next?: (id: string) => string;
  /** Its bilingual fields, unless they are a title and a body. */
  texts?: typeof TEXTS;
  children: ReactNode;
}

/** The form of a record that has an editor's page to itself. */
export function RecordForm<K extends Kind>(props: Props<K>): ReactElement {
  const { kind, schemaIn, record, next, texts = TEXTS, children } = props as Props<Kind>;
  const t = useTranslations("editor");
  const { lang } = useCommon();
  const { id = "", version = 0, stale = null } = record;
  const { saved, leaves, save } = useSave(ENDPOINTS[kind]);
  const { questions, flagsOf } = useTranslationQuestions(record, [{ texts, stale }]);

  async function add(values: Sent<(typeof ENDPOINTS)[Kind]>): Promise<void> {
    const { id } = await api("POST", ENDPOINTS[kind], values);
    const editor = new URL(id, location.href);
    if (!next) return location.replace(editor);
    // So that Back leads to its editor, and not to a form for another.
    history.replaceState(null, "", editor);
    location.assign(next(id));
  }

  return (
    <EditForm
      schema={() => schemaIn(lang)}
      values={record}
      draft={`${kind} ${record.id ?? record.questionId ?? "new"}`}
      adds={record.id ? undefined : "record"}
      staysOpen={Boolean(id) && !leaves}
      onSubmit={(values, form) => {
        const edit = { ...values, flag: flagsOf(form.getValues())[0] };
        return id ? save(edit, form) : add(edit);
      }}
    >
      <OneLanguage texts={texts.map(({ name }) => name)} stale={stale}>
        <TranslationNotice
          need={stale && { lang: stale, need: "stale" }}
          endpoint={`${ENDPOINTS[kind]}/confirm`}
          body={{ id, version }}
        />
        {children}
      </OneLanguage>
      <SaveBar stored={record} saved={saved} label={t("save")}>
        {questions}
      </SaveBar>
    </EditForm>
  );
}
