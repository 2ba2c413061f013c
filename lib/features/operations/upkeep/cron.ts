import { waitForBounces } from "@/lib/features/audience/mailings/bounces";
import { sendMailings } from "@/lib/features/audience/mailings/feeder";
import { env, onVercel } from "@/lib/server/env";
import { digest } from "@/lib/server/keys";
import { processWide } from "@/lib/server/process-wide";
import { Refusal } from "@/lib/server/refusal";
import { runUpkeep } from "./commands";
import { markMilestone } from "./milestones";

/** Leaves room for one more round within Vercel's 300 s. */
const MAIL_MILLISECONDS = 240_000;

/** The upkeep, and then the mail that it queued, since the next call may be a day away. */
export async function runDailyUpkeep(): Promise<void> {
  const end = Date.now() + MAIL_MILLISECONDS;
  await runUpkeep();
  while (Date.now() < end && ((await sendMailings()) > 0 || (await waitForBounces())));
}

/** Longer than a run, and short enough for a schedule of every 5 minutes. */
const GAP_MILLISECONDS = 270_000;
/** How long a server refuses from memory, so that a flood of calls does not reach the database. */
const MEMORY_MILLISECONDS = 10_000;

const asked = processWide("cron", () => ({ at: -Infinity }));

async function mayRunNow(): Promise<boolean> {
  if (Date.now() - asked.at < MEMORY_MILLISECONDS) return false;
  asked.at = Date.now();
  return markMilestone("cron ran", GAP_MILLISECONDS);
}

/**
 * With CRON_SECRET, only its bearer may call. Without it Vercel's call bears nothing that others could not send,
 * so there anyone may, but all callers share one turn. A run does only what is due, as after any visit.
 */
export async function requireCronTurn(headers: Headers): Promise<void> {
  const { CRON_SECRET } = env();
  if (!CRON_SECRET && onVercel()) {
    if (await mayRunNow()) return;
    throw new Refusal(429, "errors.cronJustRan", { retryAfterSeconds: GAP_MILLISECONDS / 1000 });
  }
  // Digests are compared, so that the time taken tells nothing about the secret.
  if (CRON_SECRET && digest(headers.get("authorization") ?? "") === digest(`Bearer ${CRON_SECRET}`)) return;
  throw new Refusal(401, "errors.notCron");
}
