import { db } from "@/lib/server/db";
import { onVercel } from "@/lib/server/env";
import { listAutomaticBackups } from "./automatic";
import type { BackupStatus } from "./schema";

/** The daily backup has had a whole day more in which to be tried again. */
const OVERDUE_MILLISECONDS = 2 * 86_400_000;

export async function getBackupStatus(): Promise<BackupStatus> {
  const [sizes] = await db().$queryRaw<{ bytes: number }[]>`
    SELECT coalesce(sum(octet_length("bytes")), 0)::float8 AS bytes FROM "PictureFile"`;
  const megabytes = Math.max(1, Math.ceil((sizes?.bytes ?? 0) / 1e6));
  if (onVercel()) return { megabytes, automatic: null };
  const newest = (await listAutomaticBackups())[0]?.madeAt;
  const since = newest?.getTime() ?? Date.now() - process.uptime() * 1000;
  return { megabytes, automatic: { newest, overdue: Date.now() - since > OVERDUE_MILLISECONDS } };
}
