import { type Lang, localize, otherLang } from "@/lib/common/language";
import { shortenAtWord } from "@/lib/common/text";
import { BLANK_SOURCE } from "@/lib/features/content/timeline/schema";
import { translator } from "@/lib/i18n/messages";
import { pathTo } from "@/lib/i18n/routes";
import { db, withLock } from "@/lib/server/db";
import type { Prisma, Question, QuestionStep } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { textOf } from "@/lib/services/records/table";

type Step = QuestionStep & { question: Question };

function isPublicAnswer({ kind, deletedAt, question }: Step): boolean {
  return kind === "answered" && !deletedAt && question.published && !question.deletedAt;
}

function entryOf({ question, ...step }: Step): Prisma.TimelineEntryCreateInput {
  const words = textOf(step, "body");
  const inLang = (lang: Lang): { title: string; body: string } => {
    const [t, own] = [translator(lang), (name: string) => localize(lang, textOf(question, name)).text];
    const title = t("questions.entry.title", { askedOf: own("askedOf"), question: own("question") });
    const link = `[${t("questions.entry.link")}](${pathTo("question", lang, question)})`;
    // A language that is missing stays so, and falls back to the other.
    const body = !words[lang] && words[otherLang(lang)] ? "" : `${words[lang]}\n\n${link}`.trim();
    return { title: shortenAtWord(title, 290), body };
  };
  const [en, es] = [inLang("en"), inLang("es")];
  return {
    ...{ id: step.id, day: step.day, titleEn: en.title, titleEs: es.title, bodyEn: en.body, bodyEs: es.body },
    sources: step.documents.map((url) => ({ ...BLANK_SOURCE, url })),
  };
}

/**
 * Keeps the timeline in step with a question. An entry waits in the trash while its answer is not public, so whatever
 * reads the timeline needs to know nothing of questions. It takes the answer's words until someone edits it.
 */
export async function followAnswers(questionId: string): Promise<void> {
  const steps = await db().questionStep.findMany({ where: { questionId }, include: { question: true } });
  const entries = await db().timelineEntry.findMany({ where: { id: { in: steps.map(({ id }) => id) } } });
  for (const step of steps) {
    const [where, entry] = [{ id: step.id }, entries.find(({ id }) => id === step.id)];
    if (!entry) continue;
    const shown = isPublicAnswer(step);
    if (shown && entry.version === 0) await db().timelineEntry.update({ where, data: entryOf(step) });
    if (shown ? !step.entryWithheld : entry.deletedAt) continue;
    await db().timelineEntry.update({ where, data: { deletedAt: shown ? null : new Date() } });
    await db().questionStep.update({ where, data: { entryWithheld: !shown } });
  }
}

/** Asking twice adds nothing. */
export function putOnTimeline(id: string): Promise<void> {
  return withLock("content", async () => {
    const step = await db().questionStep.findUnique({ where: { id }, include: { question: true } });
    if (!step) throw new Refusal(404, "questions.step.gone");
    if (!isPublicAnswer(step)) throw new Refusal(409, "questions.refused.noPublicAnswer");
    await db().timelineEntry.upsert({ where: { id }, create: entryOf(step), update: { deletedAt: null } });
    await db().questionStep.update({ where: { id }, data: { entryWithheld: false } });
  });
}
