"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { type FieldValues, useWatch } from "react-hook-form";
import { BilingualField } from "@/components/editor/bilingual-field";
import { RecordForm } from "@/components/editor/record-form";
import { Checkbox, Select, TextField } from "@/components/forms/fields";
import { useCommon } from "@/components/ui/common";
import { dayIn, formatDay } from "@/lib/common/dates";
import { type Deadline, deadlinesOf } from "@/lib/common/deadlines";
import {
  questionFormIn,
  type QuestionValues,
  STEP_KINDS,
  stepForm,
  type StoredQuestion,
} from "@/lib/features/campaign/questions/schema";
import { calendarDay } from "@/lib/i18n/fields";
import { Attachments, type Titles } from "./attachments";

interface Props {
  record: FieldValues;
  titles: Titles;
}

type Steps = Pick<StoredQuestion, "steps">;

const QUESTION_TEXTS = ["question", "askedOf"].map((name) => ({ name, prose: false }));
const STEP_TEXTS = [{ name: "body", prose: true }];
const DATE = "max-w-56";

/** The family's own dates. Each stays empty to follow its estimate. */
function Deadlines({ steps }: Steps): ReactElement {
  const t = useTranslations("questions");
  const { lang, timeZone } = useCommon();
  const [askedOn, recordsRequest, appealBy] = useWatch<
    QuestionValues,
    ["askedOn", "recordsRequest", "appealBy"]
  >({
    name: ["askedOn", "recordsRequest", "appealBy"],
  });
  const estimates = calendarDay().safeParse(askedOn).success
    ? deadlinesOf({ askedOn, recordsRequest, dueOn: "", appealBy: "", steps }, dayIn(timeZone, new Date()))
    : [];
  const field = (name: string, kind: Deadline["kind"]): ReactElement => {
    const day = estimates.find((each) => each.kind === kind)?.day;
    const hint = day ? t(`admin.estimates.${kind}`, { day: formatDay(day, lang) }) : t("admin.optional");
    return (
      <TextField
        name={name}
        label={t(`deadlines.${kind}`)}
        hint={hint}
        type="date"
        className={`input ${DATE}`}
      />
    );
  };
  return (
    <>
      {field("dueOn", "due")}
      {(recordsRequest || appealBy) && field("appealBy", "appeal")}
    </>
  );
}

export function QuestionForm({ record, titles, steps }: Props & Steps): ReactElement {
  const t = useTranslations("questions");
  const pages = useTranslations("pages");
  return (
    <RecordForm kind="question" schemaIn={questionFormIn} record={record} texts={QUESTION_TEXTS}>
      <BilingualField name="question" label={t("admin.question")} kind="plain" short />
      <BilingualField name="askedOf" label={t("askedOf")} hint={t("admin.askedOfHint")} />
      <TextField name="askedOn" label={t("askedOn")} type="date" className={`input ${DATE}`} />
      <Checkbox
        name="recordsRequest"
        label={t("admin.recordsRequest")}
        hint={t("admin.recordsRequestHint")}
      />
      <Deadlines steps={steps} />
      <Attachments titles={titles} />
      <Checkbox name="published" label={pages("publish")} hint={pages("publishHint")} />
    </RecordForm>
  );
}

/** `question` is the address of its question's editor. */
export function StepForm({ record, titles, question }: Props & { question: string }): ReactElement {
  const t = useTranslations("questions");
  const kinds = STEP_KINDS.map((kind) => [kind, t(`steps.${kind}`)]);
  return (
    <RecordForm
      kind="step"
      schemaIn={() => stepForm}
      record={record}
      texts={STEP_TEXTS}
      next={() => question}
    >
      <div className="max-w-sm">
        <Select
          name="kind"
          label={t("step.kind")}
          hint={t("step.kindHint")}
          choices={[["", t("step.choose")], ...kinds]}
        />
      </div>
      <TextField name="day" label={t("step.day")} type="date" className={`input ${DATE}`} />
      <BilingualField name="body" label={t("step.body")} hint={t("step.bodyHint")} kind="prose" short />
      <Attachments titles={titles} />
    </RecordForm>
  );
}
