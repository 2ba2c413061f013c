import { getTotals } from "@/lib/features/campaign/petition/queries";
import { sectionIsOn } from "@/lib/features/content/site/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({ access: "anyone", openWhile: sectionIsOn("petition"), run: getTotals });
