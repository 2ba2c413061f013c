import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";

/** Asks the database, never a cache. Under either lock that closing takes, the answer holds until the commit. */
export async function requireOpen(): Promise<void> {
  if (await db().closing.count({ where: { closedAt: { not: null } } }))
    throw new Refusal(409, "petition.closed.refusal");
}
