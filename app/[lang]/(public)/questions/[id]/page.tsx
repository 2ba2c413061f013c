import { describedBy, publicPage } from "@/app/[lang]/(public)/section";
import { QuestionsPage } from "@/components/questions/question-list";
import { QuestionPage } from "@/components/questions/question-page";
import { questionsMetadata } from "@/lib/features/campaign/questions/metadata";
import {
  findPublicQuestion,
  listCorrespondence,
  listPublicQuestions,
} from "@/lib/features/campaign/questions/queries";
import { renderedOnDemand } from "@/lib/i18n/page-params";

export const generateStaticParams = renderedOnDemand;

export const generateMetadata = describedBy(questionsMetadata);

export default publicPage(async ({ site, lang, id = "" }) => {
  const question = await findPublicQuestion(id);
  // A 404 would not replace the copy of a withdrawn one that a cache keeps for an outage.
  if (!question) return <QuestionsPage site={site} questions={await listPublicQuestions()} missed />;
  return <QuestionPage site={site} question={question} steps={await listCorrespondence(question, lang)} />;
});
