import { deleteEvent } from "@/lib/features/calendar/commands";
import { deletion } from "@/lib/features/calendar/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: deletion,
  changesSite: true,
  run: ({ id }) => deleteEvent(id),
});
