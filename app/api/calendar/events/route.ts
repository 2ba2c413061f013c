import { toListed } from "@/lib/common/occurrences";
import { SHARED_BRIEFLY } from "@/lib/features/calendar/feed";
import { listOccurrencesBetween } from "@/lib/features/calendar/queries";
import { eventsRequest } from "@/lib/features/calendar/schema";
import { sectionIsOn } from "@/lib/features/site/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  openWhile: sectionIsOn("standouts"),
  input: eventsRequest,
  run: async ({ from, to }) =>
    Response.json((await listOccurrencesBetween(from, to)).map(toListed), { headers: SHARED_BRIEFLY }),
});
