import { cardEndpoint } from "@/app/api/cards/endpoint";
import { questionCard } from "@/lib/features/campaign/questions/metadata";
import { findPublicQuestion } from "@/lib/features/campaign/questions/queries";
import { Refusal } from "@/lib/server/refusal";

export const GET = cardEndpoint(null, async (site, id) => {
  const question = await findPublicQuestion(id);
  if (!question) throw new Refusal(404, "questions.gone");
  return questionCard(question, site);
});
