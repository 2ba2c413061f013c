import { redirect } from "next/navigation";
import { adminPage } from "@/app/[lang]/(admin)/pages";
import { DeleteButton } from "@/components/editor/delete-button";
import { History } from "@/components/editor/history";
import { QuestionForm, StepForm } from "@/components/questions/forms";
import { Progress } from "@/components/questions/progress";
import { Page } from "@/components/ui/page";
import { dayIn } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { findQuestion, isOnTimeline, listSteps, titlesOf } from "@/lib/features/campaign/questions/queries";
import { answerTo, BLANK_QUESTION, BLANK_STEP } from "@/lib/features/campaign/questions/schema";
import { titled } from "@/lib/features/content/site/metadata";
import { rowId } from "@/lib/i18n/fields";

export const generateMetadata = titled("adminQuestion", "questions.admin.question");

/** The id is a question's, a step's, or "new": a question, or with `of` a step of that one. */
export default adminPage("adminQuestion", async ({ site, lang, id, query }) => {
  const words = site.words.questions;
  const of = id === "new" ? rowId().safeParse(query.of).data : id;
  if (!of)
    return (
      <Page title={words.admin.add} wide>
        <QuestionForm record={{ ...BLANK_QUESTION, version: 0 }} titles={{}} steps={[]} />
      </Page>
    );

  const [step] = await listSteps({ id });
  const question = await findQuestion(step?.questionId ?? of);
  if (!question) redirect(site.path("adminQuestions"));
  const titles = await titlesOf((step ?? question).documents, lang);
  const editor = site.path("adminQuestion", question.id);
  if (id !== question.id) {
    const day = dayIn(site.settings.TIME_ZONE, new Date());
    const record = step ?? { ...BLANK_STEP, questionId: question.id, kind: "", day, version: 0 };
    const { text, lang: written } = localize(lang, question.question);
    return (
      <Page title={step ? words.step.edit : words.step.add} wide>
        <a href={editor} lang={written} className="link target mb-3 font-serif text-xl leading-snug">
          {text}
        </a>
        <StepForm record={record} titles={titles} question={editor} />
        {step && (
          <>
            <DeleteButton
              endpoint="/api/admin/questions/steps/delete"
              id={id}
              words={words.step}
              next={editor}
            />
            <History kind="step" id={id} version={step.version} />
          </>
        )}
      </Page>
    );
  }

  const { steps, ...record } = question;
  const onTimeline = await isOnTimeline(answerTo(question)?.id ?? "");
  return (
    <Page title={words.admin.question} wide>
      <Progress {...{ site, question, onTimeline }} steps={await listSteps({ questionId: id })} />
      <h2 className="heading mt-10 mb-2">{words.admin.edit}</h2>
      <QuestionForm record={record} titles={titles} steps={steps} />
      <DeleteButton endpoint="/api/admin/questions/delete" id={id} words={words.admin} />
      <History kind="question" id={id} version={question.version} />
    </Page>
  );
});
