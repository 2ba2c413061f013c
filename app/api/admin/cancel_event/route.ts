import { cancelEvent } from "@/lib/features/calendar/commands";
import { cancellation } from "@/lib/features/calendar/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: cancellation,
  changesSite: true,
  run: ({ id, cancelled }) => cancelEvent(id, cancelled),
});
