import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { digest } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { deliverMail } from "@/lib/services/mail/deliver";
import { runUpkeep } from "./commands";

/** Leaves room for one more round within Vercel's 300 s. */
const MAIL_MILLISECONDS = 240_000;

/** Digests are compared, so that the time taken tells nothing about the secret. */
export function requireCronSecret(headers: Headers): void {
  const { CRON_SECRET } = env();
  if (CRON_SECRET && digest(headers.get("authorization") ?? "") === digest(`Bearer ${CRON_SECRET}`)) return;
  throw new Refusal(401, "errors.notCron");
}

/** The upkeep, and then the mail that it queued, since the next call may be a day away. */
export async function runDailyUpkeep(): Promise<void> {
  const end = Date.now() + MAIL_MILLISECONDS;
  await runUpkeep();
  for (let before = Infinity; Date.now() < end;) {
    const waiting = await db().mail.count({ where: { nextAttemptAt: { not: null } } });
    if (waiting === 0 || waiting >= before) return;
    before = waiting;
    await deliverMail();
  }
}
