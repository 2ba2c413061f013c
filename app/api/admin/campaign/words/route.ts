import { saveClosing } from "@/lib/features/campaign/closing/commands";
import { closingFormIn } from "@/lib/features/campaign/closing/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: closingFormIn("es"),
  run: (closing, { user }) => saveClosing(closing, user.username),
});
