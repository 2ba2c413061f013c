import { setWordList } from "@/lib/features/moderation/commands";
import { wordListForm } from "@/lib/features/moderation/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "moderator",
  input: wordListForm,
  run: ({ words }) => setWordList(words),
});
