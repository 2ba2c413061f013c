import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { expiring, type Lifecycle, PERMANENT } from "@/lib/server/lifecycle";
import { purgeRateLimits } from "@/lib/server/rate-limits";
import { purgeSubmissions } from "@/lib/server/submissions";
import { purgeSpentCaptchas } from "@/lib/services/captcha";
import { purgePieces } from "@/lib/services/upload-pieces";

/** For the tables that lie below all features. */
export const lifecycle: Lifecycle = {
  tables: {
    // A record's revisions are erased and purged by its kind, with the record.
    Revision: PERMANENT,
    Change: PERMANENT,
    RateLimit: expiring("purge rate limits", 600, purgeRateLimits),
    Submission: expiring("purge submissions", 3600, purgeSubmissions),
    UploadPiece: {
      // A waiting list may name them. Nobody can download it, and its import skips whoever was erased.
      erase: "expires within the hour",
      purge: { name: "purge waiting files", everySeconds: 600, run: purgePieces },
    },
    SpentCaptcha: expiring("purge captchas", 600, purgeSpentCaptchas),
  },
  jobs: [
    {
      // The embedded database has no timer for these, and recovery replays all of its log since the last.
      name: "checkpoint",
      everySeconds: 3600,
      run: async () => env().DATABASE_URL ?? db().$executeRaw`CHECKPOINT`,
    },
  ],
};
