import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import type { Cause } from "@/lib/services/object-store/failure";
import { folderOf } from "./layout";

export const ONLY = { id: 1 };

/** The daily copy has had a whole day more in which to be tried again. */
const OVERDUE_MILLISECONDS = 2 * 86_400_000;

export interface OffsiteStatus {
  /** "starting" awaits its first copy. "stopped" has had no good one for two days. */
  state: "none" | "starting" | "good" | "stopped";
  /** When the last good copy was made. */
  copiedAt: Date | null;
  /** Why the last try failed, if it did. "site" is a fault on this side. */
  failure: Cause | "site" | null;
  /** Another server sends copies under the same key, so the newest may be of a stale site. */
  shared?: boolean;
  store: { endpoint: string; bucket: string; keyId: string; region: string } | null;
  /** `saved` once the owner has proved it. */
  key: { folder: string; saved: boolean } | null;
}

export async function getOffsiteStatus(): Promise<OffsiteStatus> {
  const [row, found] = await Promise.all([
    db().offsiteStore.findUnique({ where: ONLY }),
    db().recoveryKey.findUnique({ where: ONLY }),
  ]);
  const key = found && { folder: folderOf(found), saved: found.saved };
  if (!row) return { state: "none", copiedAt: null, failure: null, store: null, key };
  const { endpoint, bucket, keyId, region, copiedAt, connectedAt, shared } = row;
  const isRecent = (at: Date | null): boolean => at !== null && Date.now() - +at < OVERDUE_MILLISECONDS;
  const state = isRecent(copiedAt) ? "good" : isRecent(connectedAt) ? "starting" : "stopped";
  const failure = row.failure as OffsiteStatus["failure"];
  return { state, copiedAt, failure, shared, store: { endpoint, bucket, keyId, region }, key };
}

export async function requireRecipient(): Promise<string> {
  const key = await db().recoveryKey.findUnique({ where: ONLY });
  if (!key) throw new Refusal(409, "offsite.key.none");
  return key.recipient;
}

/** Also true where no store is connected. False from a failed try until the next good copy. */
export async function copiesAreHealthy(): Promise<boolean> {
  const { state, failure } = await getOffsiteStatus();
  return state !== "stopped" && !failure;
}
