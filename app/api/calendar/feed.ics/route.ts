import { feedResponse } from "@/lib/features/calendar/feed";
import { feedRequest } from "@/lib/features/calendar/schema";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  input: feedRequest,
  run: ({ lang, id }) => feedResponse(lang, id),
});
