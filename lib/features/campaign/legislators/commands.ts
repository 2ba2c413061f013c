import { getToday } from "@/lib/features/content/site/queries";
import { db, transaction, withLock } from "@/lib/server/db";
import { PERMANENT, type Lifecycle } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { countUncounted, firstTry } from "@/lib/server/submissions";
import { standingOf } from "./queries";
import { type Outcome, type PhoneChange, type StanceChange, stanceMark, type Standing } from "./schema";

const NAMED_AT_MOST = 5;

/**
 * Touches only those who are named, so two editors collide only over the same person. Then nothing is saved.
 * A day or a source that is left out stays as it is for those who already have this stance.
 */
export async function setStances(change: StanceChange): Promise<{ count: number }> {
  const { ids, stance, seen = {}, ...given } = change;
  const today = await getToday();
  const { day, source } = stance === "not_asked" ? { day: "", source: "" } : given;
  if (day && day > today) throw new Refusal(400, "legislators.stances.future", { field: "day" });
  const anew = { day: day ?? today, source: source ?? "" };
  const markAfter = (row: Standing): string =>
    stanceMark({
      stance,
      ...(row.stance === stance ? { day: day ?? row.day, source: source ?? row.source } : anew),
    });
  const where = { id: { in: ids } };
  return withLock("legislators", async () => {
    const stored = (await db().legislator.findMany({ where, orderBy: { name: "asc" } })).map(standingOf);
    if (stored.length < new Set(ids).size) throw new Refusal(404, "legislators.unknown");
    const changed = stored.filter(
      (row) => Object.hasOwn(seen, row.id) && ![seen[row.id], markAfter(row)].includes(stanceMark(row)),
    );
    if (changed.length > 0) {
      const names = changed
        .slice(0, NAMED_AT_MOST)
        .map(({ name }) => name)
        .join(", ");
      const values = { names, more: Math.max(changed.length - NAMED_AT_MOST, 0) };
      throw new Refusal(409, "legislators.stances.changed", { values });
    }
    await db().legislator.updateMany({
      where: { ...where, stance },
      data: { stanceDay: day, stanceSource: source },
    });
    await db().legislator.updateMany({
      where: { ...where, stance: { not: stance } },
      data: { stance, stanceDay: anew.day, stanceSource: anew.source },
    });
    return { count: stored.length };
  });
}

/** An empty phone brings back the roster's. */
export function setPhone({ id, phone, seen }: PhoneChange): Promise<void> {
  return withLock("legislators", async () => {
    const row = await db().legislator.findUnique({ where: { id } });
    if (!row) throw new Refusal(404, "legislators.unknown");
    if (seen !== undefined && ![seen, phone, ""].includes(row.typedPhone))
      throw new Refusal(409, "legislators.phone.changed", { values: { phone: row.typedPhone } });
    await db().legislator.update({ where: { id }, data: { typedPhone: phone } });
  });
}

/** One who has just left is counted too: the visitor's page may be older than the roster. */
export function countOutcome(id: string, outcome: Outcome, submission = firstTry()): Promise<void> {
  return transaction(async () => {
    if ((await countUncounted([submission])) === 0) return;
    const { count } = await db().legislator.updateMany({
      where: { id },
      data: { [outcome]: { increment: 1 } },
    });
    if (count === 0) throw new Refusal(404, "legislators.unknown");
  });
}

export const lifecycle: Lifecycle = {
  tables: { Roster: PERMANENT, District: PERMANENT, DistrictZip: PERMANENT, Legislator: PERMANENT },
};
