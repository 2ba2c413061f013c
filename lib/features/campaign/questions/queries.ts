import { cache } from "react";
import { dayIn } from "@/lib/common/dates";
import { type Deadline, remindersOf } from "@/lib/common/deadlines";
import { attachEmbeds, fileIdAt, fileIdsIn, type ShownDocument } from "@/lib/common/embeds";
import { type Lang, localize } from "@/lib/common/language";
import { articleNeed, type TranslationNeed, translationNeed } from "@/lib/common/translation";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { matching } from "@/lib/server/search";
import { findEmbeds } from "@/lib/services/embeds";
import { findDocuments } from "@/lib/services/embeds/documents";
import { textOf } from "@/lib/services/records/table";
import type { ShownStep, StoredQuestion, StoredStep } from "./schema";

export const PUBLIC = { published: true, deletedAt: null };

const IN_ORDER = [{ day: "asc" }, { createdAt: "asc" }, { id: "asc" }] as const;

/** Oldest first. */
async function readQuestions(where: Prisma.QuestionWhereInput, take?: number): Promise<StoredQuestion[]> {
  const select = { id: true, kind: true, day: true };
  const rows = await db().question.findMany({
    where: { ...where, deletedAt: null },
    include: { steps: { where: { deletedAt: null }, orderBy: [...IN_ORDER], select } },
    orderBy: [{ askedOn: "asc" }, { createdAt: "asc" }, { id: "asc" }],
    take,
  });
  return rows.map((row) => {
    const { id, askedOn, recordsRequest, dueOn, appealBy, documents, published, version, stale } = row;
    return {
      ...{ id, askedOn, recordsRequest, dueOn, appealBy, documents, published, version, stale },
      question: textOf(row, "question"),
      askedOf: textOf(row, "askedOf"),
      steps: row.steps as StoredQuestion["steps"],
    };
  });
}

export function listPublicQuestions(): Promise<StoredQuestion[]> {
  return readQuestions(PUBLIC);
}

export async function findOldestOpen(): Promise<StoredQuestion | undefined> {
  return (await readQuestions({ ...PUBLIC, steps: { none: { kind: "answered", deletedAt: null } } }, 1))[0];
}

export const findPublicQuestion = cache(async (id: string) => (await readQuestions({ id, ...PUBLIC }))[0]);

/** Drafts too. */
export async function findQuestion(id: string): Promise<StoredQuestion | undefined> {
  return (await readQuestions({ id }))[0];
}

/** Drafts too, and the latest first. */
export async function searchQuestions(search?: string): Promise<StoredQuestion[]> {
  const columns = ["questionEn", "questionEs", "askedOfEn", "askedOfEs"];
  return (await readQuestions(await matching("Question", columns, search))).reverse();
}

export async function listSteps(where: Prisma.QuestionStepWhereInput): Promise<StoredStep[]> {
  const rows = await db().questionStep.findMany({
    where: { ...where, deletedAt: null },
    orderBy: [...IN_ORDER],
  });
  return rows.map(({ id, questionId, kind, day, documents, version, stale, ...row }) => ({
    ...{ id, questionId, day, documents, version, stale },
    kind: kind as StoredStep["kind"],
    body: textOf(row, "body"),
  }));
}

/** By id, the questions that need translating, in their own words or in a step's. */
export async function listTranslationNeeds(): Promise<Map<string, TranslationNeed>> {
  const [all, steps] = [await readQuestions({}), await listSteps({ question: { deletedAt: null } })];
  const needs = [
    ...steps.map(({ questionId, body, stale }) => [questionId, translationNeed(body, stale)] as const),
    ...all.map(
      ({ id, askedOf, question, stale }) =>
        [id, articleNeed({ title: askedOf, body: question, stale })] as const,
    ),
  ];
  return new Map(needs.flatMap(([id, need]) => (need ? [[id, need]] : [])));
}

/** The asking, then each step, without the documents that are in the trash. */
export async function listCorrespondence(question: StoredQuestion, lang: Lang): Promise<ShownStep[]> {
  const steps = await listSteps({ questionId: question.id });
  const named = steps.flatMap(({ body, documents }) => [localize(lang, body).text, ...documents]);
  const embeds = await findEmbeds([...question.documents, ...named], lang);
  const shown = (urls: string[]): ShownDocument[] =>
    urls.map((url) => embeds[fileIdAt(url) ?? ""]).filter((file) => file !== undefined && "url" in file);
  return [
    { id: question.id, kind: "asked", day: question.askedOn, documents: shown(question.documents) },
    ...steps.map(({ id, kind, day, body, documents }) => ({
      ...{ id, kind, day },
      body: attachEmbeds(localize(lang, body), embeds),
      documents: shown(documents),
    })),
  ];
}

/** By address. */
export async function titlesOf(documents: string[], lang: Lang): Promise<Record<string, string>> {
  const found = await findDocuments({ id: { in: fileIdsIn(documents.join()) } }, lang);
  return Object.fromEntries(found.map(({ url, title }) => [url, title.text]));
}

/** The deadlines that are near, soonest first. A draft has them too: the request was made all the same. */
export async function listReminders(timeZone: string): Promise<(Deadline & { question: StoredQuestion })[]> {
  const today = dayIn(timeZone, Date.now());
  const OR = [{ recordsRequest: true }, { dueOn: { gte: today } }, { appealBy: { gte: today } }];
  return (await readQuestions({ OR }))
    .flatMap((question) => remindersOf(question, today).map((deadline) => ({ ...deadline, question })))
    .sort((a, b) => a.day.localeCompare(b.day));
}

export async function isOnTimeline(stepId: string): Promise<boolean> {
  return (await db().timelineEntry.count({ where: { id: stepId, deletedAt: null } })) > 0;
}
