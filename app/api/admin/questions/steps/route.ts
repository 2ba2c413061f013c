import { questions, steps } from "@/lib/features/campaign/questions/record";
import { stepForm } from "@/lib/features/campaign/questions/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: stepForm,
  logged: ({ questionId }) => questions.titleOf(questionId),
  run: async (step, { user, submission }) => ({ id: (await steps.save(step, user.username, submission)).id }),
});
