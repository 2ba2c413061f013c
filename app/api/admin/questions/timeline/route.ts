import { steps } from "@/lib/features/campaign/questions/record";
import { putOnTimeline } from "@/lib/features/campaign/questions/timeline";
import { byId } from "@/lib/i18n/fields";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: byId,
  logged: ({ id }) => steps.titleOf(id),
  run: ({ id }) => putOnTimeline(id),
});
