import { HOUR, MINUTE } from "@/lib/common/durations";
import { db, inBackground, lastUsedAt } from "@/lib/server/db";
import { logError } from "@/lib/server/log";
import { runUpkeep } from "./commands";

// A hosted database such as Neon's is paid for while it is awake, and sleeps after 5 minutes without a query.

/** Long enough for all that follows from a change, such as the notice of an approval. */
const QUIET_MILLISECONDS = 2 * MINUTE;
const REST_MILLISECONDS = HOUR;

let wakeAt = 0;

/** At once while mail is going out, or when some can be tried again. Mail that waits for a quota can wait the hour. */
async function nextWake(): Promise<number> {
  const now = Date.now();
  const lately = new Date(now - QUIET_MILLISECONDS);
  const [row] = await db().$queryRaw<{ at: Date | null }[]>`
    SELECT least(
      (SELECT min(at) FROM "MailRound" WHERE at > ${lately}),
      (SELECT min("nextAttemptAt") FROM "Mail" WHERE "nextAttemptAt" > ${lately}),
      (SELECT min(until) FROM "MailPause" WHERE until > ${lately})
    ) AS at`;
  return Math.min(row?.at?.getTime() ?? Infinity, now + REST_MILLISECONDS);
}

/** The upkeep, but only once an hour while nobody needs the database and no mail can go. */
export async function runUpkeepUnlessResting(): Promise<void> {
  if (Date.now() - lastUsedAt() > QUIET_MILLISECONDS && Date.now() < wakeAt) return;
  await inBackground(async () => {
    wakeAt = 0;
    await runUpkeep();
    wakeAt = await nextWake();
  }).catch((error: unknown) => logError("upkeep not planned", error));
}
