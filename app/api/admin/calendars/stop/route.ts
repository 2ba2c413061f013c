import { stopFollowing } from "@/lib/features/campaign/calendar/importing/following";
import { byId } from "@/lib/i18n/fields";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: byId,
  changesSite: false,
  run: ({ id }) => stopFollowing(id),
});
