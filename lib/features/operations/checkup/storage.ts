import { getBackupStatus, getDownloadStatus } from "@/lib/features/operations/backup/queries";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { db } from "@/lib/server/db";
import { ownDisk } from "@/lib/server/disk";
import { env } from "@/lib/server/env";
import { findFault } from "@/lib/server/health";
import type { CheckUp, Finding } from "./schema";

/** What the free plans of Neon and Supabase hold. */
const FREE_MEGABYTES = 500;
/** Beside two backups: the daily one that is being made, and a download's. */
const SPARE_MEGABYTES = 500;

export function judgeHostedSize(megabytes: number): Finding {
  // One that has grown well past the limit must be on a paid plan.
  if (megabytes > FREE_MEGABYTES * 1.2) return { outcome: "databaseGood" };
  const outcome = megabytes < FREE_MEGABYTES * 0.8 ? "databaseHosted" : "databaseFilling";
  return { outcome, values: { megabytes, limit: FREE_MEGABYTES } };
}

async function checkDatabase(): Promise<Finding> {
  const { DATABASE_URL } = env();
  if (!DATABASE_URL) return { outcome: "databaseEmbedded" };
  if (!/\.(neon\.tech|supabase\.com?)$/.test(new URL(DATABASE_URL).hostname))
    return { outcome: "databaseGood" };
  const [row] = await db().$queryRaw<
    { bytes: number }[]
  >`SELECT pg_database_size(current_database())::float8 AS bytes`;
  return judgeHostedSize(Math.ceil((row?.bytes ?? 0) / 1e6));
}

function checkDisk(backupMegabytes: number): Finding {
  const [free, needed] = [Math.floor(ownDisk().free / 1e6), SPARE_MEGABYTES + 2 * backupMegabytes];
  if (free === Infinity) return { outcome: "diskNone" };
  return {
    outcome: free < needed ? "diskLow" : "diskGood",
    values: { free: free / 1000, needed: needed / 1000 },
  };
}

async function checkBackup(failing: boolean): Promise<Finding> {
  if (failing) return { outcome: "backupFailing" };
  const { state, key } = await getOffsiteStatus();
  if (state === "stopped") return { outcome: "backupStopped" };
  if (state === "good") return { outcome: key?.saved ? "backupOffsite" : "backupKeyUnsaved" };
  const { downloaded, days } = await getDownloadStatus();
  // A new site gets a week, and the monthly reminder some days to be acted on.
  if (!downloaded) return { outcome: days < 7 ? "backupNotYet" : "backupNever" };
  return { outcome: days < 35 ? "backupGood" : "backupOld", values: { days } };
}

export async function checkStorage(): Promise<Pick<CheckUp, "database" | "backup" | "disk">> {
  const [{ megabytes, automatic }, fault] = await Promise.all([getBackupStatus(), findFault()]);
  const refusing = fault === "databaseFull" || fault === "databaseReadOnly";
  return {
    database: refusing ? { outcome: fault } : await checkDatabase(),
    backup: await checkBackup(automatic?.overdue ?? false),
    disk: fault === "diskFull" ? { outcome: fault } : checkDisk(megabytes),
  };
}
