import { dayIn, formatDay } from "@/lib/common/dates";
import { fileIdAt, fileIdsIn } from "@/lib/common/embeds";
import { getSettings } from "@/lib/features/content/site/queries";
import { messages } from "@/lib/i18n/messages";
import type { MessageKey } from "@/lib/i18n/translator";
import { db } from "@/lib/server/db";
import type { Question, QuestionStep } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { documentUrl } from "@/lib/services/embeds/documents";
import type { Sides } from "@/lib/services/records/declaration";
import { RecordKind } from "@/lib/services/records/kind";
import { PUBLIC } from "./queries";
import { BLANK_QUESTION, BLANK_STEP, type QuestionValues, type StepValues } from "./schema";
import { followAnswers } from "./timeline";

type Documented = { documents: string[] };

function refuse(field: string, key: MessageKey): never {
  throw new Refusal(400, key, { field });
}

async function requirePast(field: string, day: string): Promise<void> {
  if (day > dayIn((await getSettings()).TIME_ZONE, Date.now())) refuse(field, "questions.refused.future");
}

/** The documents' addresses. One that is new here must exist, and have passed its check or been accepted. */
async function checkDocuments(values: Documented, before: Documented | null): Promise<Documented> {
  const idOf = (document: string): string => fileIdAt(document) ?? document;
  const [ids, known] = [values.documents.map(idOf), fileIdsIn(JSON.stringify(before))];
  const rows = await db().document.findMany({
    where: { id: { in: [...ids, ...fileIdsIn(JSON.stringify(values))] }, whole: true },
    omit: { transcriptEn: true, transcriptEs: true },
  });
  if (rows.some(({ id, accepted }) => !accepted && !known.includes(id)))
    throw new Refusal(409, "questions.refused.notAccepted");
  const documents = [...new Set(ids)].flatMap((id) => {
    const row = rows.find((each) => each.id === id);
    if (!known.includes(id) && (!row || row.deletedAt)) throw new Refusal(400, "documents.gone");
    return row ? documentUrl(row) : [];
  });
  return { documents };
}

/** What either editor attached stays, and what either took off goes. */
function lineUp<Values extends Documented>({ base, mine, theirs }: Sides<Values>): Sides<Values> {
  const documents = [...new Set([...theirs.documents, ...mine.documents])].filter(
    (one) =>
      !base.documents?.includes(one) || (mine.documents.includes(one) && theirs.documents.includes(one)),
  );
  return { base: { ...base, documents }, mine: { ...mine, documents }, theirs: { ...theirs, documents } };
}

export const questions = new RecordKind<Question, QuestionValues>({
  kind: "question",
  table: "Question",
  gone: "questions.gone",
  lock: "content",
  texts: ["question", "askedOf"],
  fields: ["askedOn", "recordsRequest", "dueOn", "appealBy", "documents", "published"],
  blank: BLANK_QUESTION,
  notRestored: ["published"],
  publicWhile: () => true,
  lineUp,
  write: async (values, before, questionId) => {
    const { question, askedOf, askedOn } = values;
    // Each of two editors may have emptied another language.
    if (!question.en && !question.es) refuse("question.es", "questions.refused.noQuestion");
    if (!askedOf.en && !askedOf.es) refuse("askedOf.es", "questions.refused.noOne");
    await requirePast("askedOn", askedOn);
    for (const field of ["dueOn", "appealBy"] as const)
      if (values[field] && values[field] < askedOn) refuse(field, "questions.refused.beforeAsking");
    if (await db().questionStep.count({ where: { questionId, deletedAt: null, day: { lt: askedOn } } }))
      refuse("askedOn", "questions.refused.afterStep");
    return checkDocuments(values, before);
  },
  afterChange: ({ id }) => followAnswers(id),
  beforePurge: (ids): Promise<unknown> => steps.destroy({ questionId: { in: ids } }),
});

async function requireAfterAsking(questionId: string, day: string): Promise<void> {
  if (day < (await questions.require(questionId)).askedOn) refuse("day", "questions.refused.beforeAsking");
}

export const steps = new RecordKind<QuestionStep, StepValues>({
  kind: "step",
  table: "QuestionStep",
  gone: "questions.step.gone",
  lock: "content",
  texts: ["body"],
  fields: ["questionId", "kind", "day", "documents"],
  blank: BLANK_STEP,
  title: ({ kind, day }) => {
    const inLang = (lang: "en" | "es"): string =>
      `${messages[lang].questions.steps[kind as StepValues["kind"]]}, ${formatDay(day, lang)}`;
    return { en: inLang("en"), es: inLang("es") };
  },
  publicWhile: async (_, { questionId: id }) => (await db().question.count({ where: { id, ...PUBLIC } })) > 0,
  lineUp,
  write: async (values, before) => {
    if (before && before.questionId !== values.questionId) throw new Refusal(404, "questions.step.gone");
    await requirePast("day", values.day);
    await requireAfterAsking(values.questionId, values.day);
    return checkDocuments(values, before);
  },
  afterChange: ({ questionId }) => followAnswers(questionId),
  beforeBringingBack: ({ questionId, day }) => requireAfterAsking(questionId, day).then(() => ({})),
});
