import { markMilestone } from "@/lib/features/operations/upkeep/milestones";
import { ownDisk } from "@/lib/server/disk";
import { downloadResponse } from "@/lib/server/download";
import { onVercel } from "@/lib/server/env";
import { logError } from "@/lib/server/log";
import { encrypted } from "@/lib/services/age";
import { placeFor } from "./automatic";
import { expectedBytes } from "./daily";
import { leavingRoom, unfinishedName } from "./save";
import { backupBytes } from "./snapshot";
import { spooled } from "./spool";

/**
 * Encrypted if a `recipient` is given. A failure breaks the download off, so the browser does not take half a file
 * for a whole one.
 */
export function backupDownload(method: string, recipient?: string): Response {
  async function* bytes(): AsyncGenerator<Buffer> {
    // Next answers HEAD with this handler, and would neither read the body nor close it.
    if (method === "HEAD") return;
    const backup = recipient ? encrypted(backupBytes(), recipient) : backupBytes();
    try {
      // Vercel has no disk, but it has connections to spare and a limit on how long a download may take.
      // And a backup is never more needed than when the disk is full.
      if (onVercel() || ownDisk().usable < (await expectedBytes())) yield* backup;
      else {
        const file = await placeFor(unfinishedName("download"));
        yield* spooled(leavingRoom(backup, file), file);
      }
    } catch (error) {
      const cancelled = error instanceof Error && error.name === "AbortError";
      if (!cancelled) logError("backup download failed", error);
      throw error;
    }
    await markMilestone("backup left").catch((error: unknown) => logError("download not noted", error));
  }
  const day = new Date().toISOString().slice(0, 10);
  const [ending, type] = recipient ? ["zip.age", "application/octet-stream"] : ["zip", "application/zip"];
  return downloadResponse(`presente-backup-${day}.${ending}`, type, bytes());
}
