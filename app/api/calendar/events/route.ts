import { toListed } from "@/lib/common/occurrences";
import { listOccurrencesBetween } from "@/lib/features/campaign/calendar/queries";
import { eventsRequest } from "@/lib/features/campaign/calendar/schema";
import { sectionIsOn } from "@/lib/features/content/site/queries";
import { operation } from "@/lib/server/operation";
import { listResponse } from "@/lib/server/slices";

export const GET = operation({
  access: "anyone",
  shared: "events",
  openWhile: sectionIsOn("standouts"),
  input: eventsRequest,
  run: async ({ from, to }) => listResponse(await listOccurrencesBetween(from, to), toListed),
});
