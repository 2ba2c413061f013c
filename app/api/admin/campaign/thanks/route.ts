import { sendMailings } from "@/lib/features/audience/mailings/feeder";
import { trialForm } from "@/lib/features/audience/mailings/schema";
import { mailThanks } from "@/lib/features/campaign/closing/commands";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: trialForm.refine(({ group }) => group.kind === "everyone", { path: ["group"] }),
  run: ({ subject, body }, { user }) => mailThanks({ subject, body }, user.username),
  logged: ({ subject }, { repeated }) => !repeated && (subject.es || subject.en),
  afterwards: sendMailings,
});
