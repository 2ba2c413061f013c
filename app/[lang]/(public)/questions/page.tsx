import { describedBy, publicPage } from "@/app/[lang]/(public)/section";
import { QuestionsPage } from "@/components/questions/question-list";
import { questionsMetadata } from "@/lib/features/campaign/questions/metadata";
import { listPublicQuestions } from "@/lib/features/campaign/questions/queries";
import { findShadowedPage } from "@/lib/features/content/addresses/queries";

export const generateMetadata = describedBy(questionsMetadata);

export default publicPage(async ({ site }) => {
  const shadowed = await findShadowedPage(site.path("questions"));
  const alsoSee = site.pages.find(({ slug }) => slug.en === shadowed);
  return <QuestionsPage site={site} questions={await listPublicQuestions()} alsoSee={alsoSee} />;
});
