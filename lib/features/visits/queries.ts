import { db } from "@/lib/server/db";
import type { VisitTotals } from "./schema";

export async function getStoredTotals(): Promise<VisitTotals> {
  const { _sum } = await db().visitDay.aggregate({ _sum: { visitors: true, views: true } });
  return { count: _sum.visitors ?? 0, views: _sum.views ?? 0 };
}
