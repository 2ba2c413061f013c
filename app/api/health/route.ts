import { databaseAnswers } from "@/lib/server/db";
import { operation } from "@/lib/server/operation";
import { Refusal } from "@/lib/server/refusal";

export const GET = operation({
  access: "anyone",
  run: async () => {
    if (!(await databaseAnswers())) throw new Refusal(503, "errors.unavailable");
  },
});
