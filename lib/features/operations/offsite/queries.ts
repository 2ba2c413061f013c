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
  /** Another server sends copies under the same key. */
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

/** When a visitor or the family last wrote to the site. Reading it, and copying it, do not count. */
export async function whenLastUsed(): Promise<number> {
  const [row] = await db().$queryRaw<{ at: Date | null }[]>`SELECT greatest(
    (SELECT max("createdAt") FROM "Change" WHERE action NOT LIKE '%/offsite/run'),
    (SELECT max("createdAt") FROM "Post"), (SELECT max("createdAt") FROM "Signature"),
    (SELECT max("createdAt") FROM "ContactMessage"), (SELECT max("createdAt") FROM "Volunteer"),
    (SELECT max("confirmedAt") FROM "Subscriber"), (SELECT max(at) FROM "Consent" WHERE reason = 'erased')) AS at`;
  return +(row?.at ?? 0);
}

/** Whether another site with this one's key has been used since this one was, as after a move. */
export async function isSuperseded(): Promise<boolean> {
  const rivalUsedAt = (await db().offsiteStore.findUnique({ where: ONLY }))?.rivalUsedAt;
  return !!rivalUsedAt && +rivalUsedAt > (await whenLastUsed());
}
