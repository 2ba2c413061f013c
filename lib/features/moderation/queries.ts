import { db } from "@/lib/server/db";

/** Every post that awaits a decision, folded ones included. */
export function countWaiting(): Promise<number> {
  return db().supportMessage.count({ where: { status: "U" } });
}
