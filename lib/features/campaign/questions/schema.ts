import { z } from "zod";
import { daysBetween } from "@/lib/common/dates";
import type { RichText, ShownDocument } from "@/lib/common/embeds";
import type { Bilingual, Lang } from "@/lib/common/language";
import { calendarDay, inEitherLanguage, line, prose, rowId, text, versioned } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import type { Question } from "@/lib/server/generated/client";

export const STEP_KINDS = ["acknowledged", "refused", "appealed", "partly_answered", "answered"] as const;
type StepKind = (typeof STEP_KINDS)[number];

/** As many as an entry of the timeline has sources. */
export const MOST_DOCUMENTS = 10;

const NO_WORDS: Bilingual = { en: "", es: "" };

const both = (words: z.ZodString) => z.object({ en: words.default(""), es: words.default("") });
const ownDay = z.union([z.literal(""), calendarDay()], problem("validation.day"));

/** Each by its address or its id. */
const documents = z
  .array(text(300))
  .max(MOST_DOCUMENTS, problem("questions.refused.tooManyDocuments", { limit: MOST_DOCUMENTS }));

const questionFields = z.object({
  ...versioned,
  question: both(line(500)).prefault({}),
  // A name is often the same in both languages.
  askedOf: z.preprocess(
    (typed: string | Partial<Bilingual>) => (typeof typed === "string" ? { en: typed, es: typed } : typed),
    both(line(200)).prefault({}),
  ),
  askedOn: calendarDay(),
  // Each of these stays as it is when it is left out.
  recordsRequest: z.boolean().optional(),
  dueOn: ownDay.optional(),
  appealBy: ownDay.optional(),
  documents: documents.optional(),
  published: z.boolean().optional(),
});

export function questionFormIn(asked: Lang): typeof questionFields {
  return questionFields.superRefine(
    inEitherLanguage(asked, { question: "questions.refused.noQuestion", askedOf: "questions.refused.noOne" }),
  );
}

export const stepForm = z.object({
  ...versioned,
  questionId: rowId(),
  kind: z.enum(STEP_KINDS, problem("questions.refused.noKind")),
  day: calendarDay(),
  body: both(prose()).optional(),
  documents: documents.optional(),
});

type Values<Form extends z.ZodType> = Required<Omit<z.output<Form>, keyof typeof versioned>>;
export type QuestionValues = Values<typeof questionFields>;
export type StepValues = Values<typeof stepForm>;

export const BLANK_QUESTION: QuestionValues = {
  question: NO_WORDS,
  askedOf: NO_WORDS,
  askedOn: "",
  recordsRequest: false,
  dueOn: "",
  appealBy: "",
  documents: [],
  published: false,
};

export const BLANK_STEP: Pick<StepValues, "body" | "documents"> = { body: NO_WORDS, documents: [] };

type Stored = Pick<Question, "id" | "version" | "stale">;
export type StoredStep = StepValues & Stored;

export interface StoredQuestion extends QuestionValues, Stored {
  /** In order. */
  steps: Pick<StoredStep, "id" | "kind" | "day">[];
}

/** Only this stops the count of days. */
export function answerTo({ steps }: StoredQuestion): StoredQuestion["steps"][number] | undefined {
  return steps.find(({ kind }) => kind === "answered");
}

/** In days. None while the question is open. */
export function answeredAfter(question: StoredQuestion): number | undefined {
  const answer = answerTo(question);
  return answer && daysBetween(question.askedOn, answer.day);
}

/** The asking, or a step, as a question's page shows it. */
export interface ShownStep {
  id: string;
  kind: StepKind | "asked";
  day: string;
  body?: RichText;
  documents: ShownDocument[];
}
