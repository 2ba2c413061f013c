import { describedBy, publicPage } from "@/app/[lang]/(public)/section";
import { QuestionsPage } from "@/components/questions/question-list";
import { questionsMetadata } from "@/lib/features/campaign/questions/metadata";
import { listPublicQuestions } from "@/lib/features/campaign/questions/queries";

export const generateMetadata = describedBy(questionsMetadata);

export default publicPage(async ({ site }) => (
  <QuestionsPage site={site} questions={await listPublicQuestions()} />
));
