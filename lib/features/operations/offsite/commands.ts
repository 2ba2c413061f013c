import { buffer } from "node:stream/consumers";
import { generateX25519Identity } from "age-encryption";
import { db, withLock } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { type Lifecycle, PERMANENT } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { seal } from "@/lib/server/sealing";
import { encrypted } from "@/lib/services/age";
import { ObjectStore, payloadOf, type StoreAccess } from "@/lib/services/object-store";
import { folderOf, hmac, keysOf } from "./layout";
import { ONLY } from "./queries";
import { ENDING } from "./schema";

const LOCK = "recovery key";
const UNTROUBLED = { failure: null, failedAt: null };

async function beginAnew(): Promise<void> {
  await db().offsiteStore.updateMany({
    data: { ...UNTROUBLED, shared: false, rivalUsedAt: null, copiedAt: null, connectedAt: new Date() },
  });
  await db().offsiteFile.deleteMany();
}

/** The former key's folder is noted, to be emptied once this one's copies are good. */
async function keepKey(recoveryKey: string, saved: boolean): Promise<void> {
  const keys = await keysOf(recoveryKey);
  const former = await db().recoveryKey.findUnique({ where: ONLY });
  const folders = former ? [...former.formerFolders, folderOf(former)] : [];
  const data = {
    ...{ ...keys, saved, madeAt: new Date() },
    ending: hmac(keys.namingKey, recoveryKey.slice(-ENDING)),
    formerFolders: folders.filter((folder) => folder !== folderOf(keys)),
  };
  await db().recoveryKey.upsert({ where: ONLY, create: { ...ONLY, ...data }, update: data });
  await beginAnew();
}

async function keepStore({ endpoint, bucket, keyId, secret, region }: StoreAccess): Promise<void> {
  if (!(await db().offsiteStore.count({ where: { endpoint, bucket } }))) await beginAnew();
  const data = { endpoint, bucket, keyId, region, sealed: seal(secret), ...UNTROUBLED };
  await db().offsiteStore.upsert({ where: ONLY, create: { ...ONLY, ...data }, update: data });
}

/** The only time that the server has the private half. */
export function makeRecoveryKey(replaces?: string): Promise<{ recoveryKey: string; folder: string }> {
  return withLock(LOCK, async () => {
    const former = await db().recoveryKey.findUnique({ where: ONLY });
    if (former && folderOf(former) !== replaces) throw new Refusal(409, "offsite.key.changed");
    const recoveryKey = await generateX25519Identity();
    await keepKey(recoveryKey, false);
    return { recoveryKey, folder: folderOf(await keysOf(recoveryKey)) };
  });
}

export async function proveKeySaved(ending: string): Promise<void> {
  const key = await db().recoveryKey.findUnique({ where: ONLY });
  const where = { ending: hmac(key?.namingKey ?? "", ending) };
  const { count } = await db().recoveryKey.updateMany({ where, data: { saved: true } });
  if (count === 0) throw new Refusal(400, "offsite.proof.wrong", { field: "ending" });
}

/** Does all that a copy will do. */
async function tryStore(store: ObjectStore): Promise<void> {
  const key = `presente-trial-${newId()}.age`;
  const { recipient } = await keysOf(await generateX25519Identity());
  // First, since some stores would make a mistyped bucket on a write.
  await store.list(key).next();
  await store.put(key, payloadOf(await buffer(encrypted(Buffer.from(key), recipient))));
  await store.delete(key);
}

/** Changes nothing unless the store works. */
export async function connectStore(access: StoreAccess): Promise<{ recoveryKey?: string; folder?: string }> {
  await tryStore(new ObjectStore(access));
  return withLock(LOCK, async () => {
    await keepStore(access);
    return (await db().recoveryKey.count()) ? {} : makeRecoveryKey();
  });
}

/** What is in the store stays there, and the key stays too. */
export async function disconnectStore(): Promise<void> {
  await db().offsiteStore.deleteMany();
}

/** A site that was brought back goes on with the same key, and with the store if it came from one. No network. */
export function adoptRecovery(
  recoveryKey: string,
  from?: { access: StoreAccess; madeAt: Date },
): Promise<void> {
  return withLock(LOCK, async () => {
    // An old file that is restored over a site in use must not bring back a key that was replaced.
    if (from || !(await db().recoveryKey.count())) await keepKey(recoveryKey, true);
    if (!from) return;
    await keepStore(from.access);
    await db().offsiteStore.updateMany({ data: { copiedAt: from.madeAt } });
  });
}

export const lifecycle: Lifecycle = {
  tables: { RecoveryKey: PERMANENT, OffsiteStore: PERMANENT, OffsiteFile: PERMANENT },
};
