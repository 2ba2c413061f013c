import { questions } from "@/lib/features/campaign/questions/record";
import { questionFormIn } from "@/lib/features/campaign/questions/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: questionFormIn("es"),
  logged: ({ question }) => question.es || question.en,
  run: async (question, { user, submission }) => ({
    id: (await questions.save(question, user.username, submission)).id,
  }),
});
