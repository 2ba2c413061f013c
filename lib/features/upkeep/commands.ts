import { purgeAccounts } from "@/lib/features/accounts/commands";
import { purgeComing } from "@/lib/features/coming/commands";
import { tellThoseComing } from "@/lib/features/coming/notices";
import { eraseRejectedPhotos } from "@/lib/features/memories/commands";
import { sendDeskMail } from "@/lib/features/moderation/mail";
import { purgeSignatures } from "@/lib/features/petition/signing";
import { purgeUnconfirmedSubscribers } from "@/lib/features/subscribers/commands";
import { purgeDeleted } from "@/lib/features/trash/commands";
import { purgeVisitors, saveVisits } from "@/lib/features/visits/commands";
import { logError } from "@/lib/server/log";
import { processWide } from "@/lib/server/process-wide";
import { purgeRateLimits } from "@/lib/server/rate-limits";
import { purgeSpentCaptchas } from "@/lib/services/captcha";
import { deliverMail } from "@/lib/services/mail/deliver";
import { purgeLinks } from "@/lib/services/mail/links";
import { purgeOutbox } from "@/lib/services/mail/outbox";

interface Job {
  everySeconds: number;
  /** Must be safe to run on several servers at once. */
  run: () => Promise<void>;
}

const JOBS: Record<string, Job> = {
  "save visits": { everySeconds: 0, run: saveVisits },
  "deliver mail": { everySeconds: 5, run: deliverMail },
  "send desk mail": { everySeconds: 5, run: sendDeskMail },
  "tell those coming": { everySeconds: 60, run: tellThoseComing },
  "purge coming": { everySeconds: 3600, run: purgeComing },
  "purge signatures": { everySeconds: 3600, run: purgeSignatures },
  "purge subscribers": { everySeconds: 3600, run: purgeUnconfirmedSubscribers },
  "erase rejected photos": { everySeconds: 600, run: eraseRejectedPhotos },
  "purge outbox": { everySeconds: 600, run: purgeOutbox },
  "purge links": { everySeconds: 3600, run: purgeLinks },
  "purge deleted": { everySeconds: 3600, run: purgeDeleted },
  "purge visitors": { everySeconds: 600, run: purgeVisitors },
  "purge rate limits": { everySeconds: 600, run: purgeRateLimits },
  "purge captchas": { everySeconds: 600, run: purgeSpentCaptchas },
  "purge accounts": { everySeconds: 3600, run: purgeAccounts },
};

const lastRuns = processWide("upkeep", () => new Map<string, number>());

/** Runs the jobs that are due. A Node host calls it every 10 s and on stop; Vercel, after a visit. */
export async function runUpkeep(): Promise<void> {
  // Side by side, so that a slow mail server holds up nothing else.
  await Promise.all(
    Object.entries(JOBS).map(async ([name, { everySeconds, run }]) => {
      if (Date.now() < (lastRuns.get(name) ?? 0) + everySeconds * 1000) return;
      lastRuns.set(name, Date.now());
      await run().catch((error: unknown) => logError(`${name} failed`, error));
    }),
  );
}
