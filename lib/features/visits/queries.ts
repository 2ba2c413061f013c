import { DateTime } from "luxon";
import { db } from "@/lib/server/db";
import type { DayVisits, VisitTotals } from "./schema";

export async function getStoredTotals(): Promise<VisitTotals> {
  const { _sum } = await db().visitDay.aggregate({ _sum: { visitors: true, views: true } });
  return { count: _sum.visitors ?? 0, views: _sum.views ?? 0 };
}

/** The last 30 days, oldest first, those without a visitor too. */
export async function listRecentVisits(zone: string): Promise<DayVisits[]> {
  const today = DateTime.now().setZone(zone);
  const days = Array.from({ length: 30 }, (_, place) =>
    today.minus({ days: 29 - place }).toFormat("yyyy-MM-dd"),
  );
  const rows = await db().visitDay.findMany({ where: { day: { in: days } } });
  return days.map((day) => ({ day, visitors: rows.find((row) => row.day === day)?.visitors ?? 0 }));
}
