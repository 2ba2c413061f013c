import { DAY } from "@/lib/common/durations";
import { whenLast } from "@/lib/features/operations/upkeep/milestones";
import { db } from "@/lib/server/db";
import { onVercel } from "@/lib/server/env";
import { listAutomaticBackups } from "./automatic";

/** The daily backup has had a whole day more in which to be tried again. */
const OVERDUE_MILLISECONDS = 2 * DAY;

export interface BackupStatus {
  /** The size of the pictures, documents and recordings, which is nearly all of a backup's. */
  megabytes: number;
  /** Null on a host that has no disk for them. */
  automatic: { newest?: Date; overdue: boolean } | null;
}

export async function getBackupStatus(): Promise<BackupStatus> {
  const [sizes] = await db().$queryRaw<{ bytes: number }[]>`
    SELECT coalesce(sum(size), 0)::float8 AS bytes FROM (
      SELECT octet_length("bytes") AS size FROM "PictureFile"
      UNION ALL SELECT octet_length("bytes") FROM "DocumentPart") AS files`;
  const megabytes = Math.max(1, Math.ceil((sizes?.bytes ?? 0) / 1e6));
  return { megabytes, automatic: await getAutomaticStatus() };
}

export async function getAutomaticStatus(): Promise<BackupStatus["automatic"]> {
  if (onVercel()) return null;
  const newest = (await listAutomaticBackups())[0]?.madeAt;
  const since = newest?.getTime() ?? Date.now() - process.uptime() * 1000;
  return { newest, overdue: Date.now() - since > OVERDUE_MILLISECONDS };
}

/** The whole days since a backup was last downloaded to its end or, if none ever was, since the first account. */
export async function getDownloadStatus(): Promise<{ downloaded: boolean; days: number }> {
  const last = await whenLast("backup left");
  const since =
    last ?? (await db().user.aggregate({ _min: { createdAt: true } }))._min.createdAt ?? new Date();
  return { downloaded: last !== null, days: Math.max(0, Math.floor((Date.now() - +since) / DAY)) };
}
