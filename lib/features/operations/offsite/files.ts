import { createHash, randomInt } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { type BinaryValue, listValues } from "@/lib/features/operations/backup/binary-values";
import { keptTables } from "@/lib/features/operations/backup/catalog";
import { sha256 } from "@/lib/features/operations/backup/format";
import { db, pool } from "@/lib/server/db";
import type { OffsiteFile } from "@/lib/server/generated/client";
import { encrypted, encryptedSize } from "@/lib/services/age";
import { type ObjectStore, payloadOf } from "@/lib/services/object-store";
import { StoreFailure } from "@/lib/services/object-store/failure";
import { fileKey, type Keys, listPart } from "./layout";

const AT_ONCE = 4;
/** Stands for the ETag of a file that was not read back, so that it goes again. */
const UNCHECKED = "unchecked";
/** Every file is read back once in this many days. */
const ROUND_DAYS = 60;

const md5Of = (bytes: Buffer): string => createHash("md5").update(bytes).digest("hex");

export async function listAllValues(): Promise<BinaryValue[]> {
  const tables = await keptTables(pool());
  return (await Promise.all(tables.map((table) => listValues(pool(), table)))).flat();
}

/** Writes only what differs. */
async function updateLedger(before: Map<string, OffsiteFile>, rows: OffsiteFile[]): Promise<void> {
  const changed = rows.filter((row) => !isDeepStrictEqual(before.get(row.version), row));
  const live = new Set(rows.map(({ version }) => version));
  const gone = [...before.keys()].filter((version) => !live.has(version));
  await db().$executeRaw`
    WITH gone AS (DELETE FROM "OffsiteFile" WHERE version = ANY(${gone}::text[]))
    INSERT INTO "OffsiteFile" SELECT * FROM json_populate_recordset(NULL::"OffsiteFile", ${JSON.stringify(changed)}::json)
    ON CONFLICT (version) DO UPDATE SET etag = excluded.etag, md5 = excluded.md5`;
}

/**
 * Sends the binary values that the store lacks, or holds damaged, and reads no other from the database.
 * Returns every value's checksum by its version once a listing shows them all, or null if time ran out first.
 */
export async function sendFiles(
  store: ObjectStore,
  keys: Keys,
  until: number,
): Promise<Map<string, string> | null> {
  const before = new Map((await db().offsiteFile.findMany()).map((row) => [row.version, row]));
  const etags = new Map(Array.from(before.values(), ({ checksum, etag }) => [checksum, etag]));
  const md5s = new Map(Array.from(before.values(), ({ checksum, md5 }) => [checksum, md5]));
  const values = await listAllValues();
  const checksums = new Map<string, string>();
  for (const { version } of values) {
    const known = before.get(version);
    if (known) checksums.set(version, known.checksum);
  }
  let listed = await listPart(store, keys, "files");
  const sent = new Set<string>();

  function isThere({ version, size }: BinaryValue): boolean {
    const checksum = checksums.get(version) ?? "";
    const found = listed.get(fileKey(keys, checksum));
    return found?.size === encryptedSize(size) && (etags.get(checksum) ?? found.etag) === found.etag;
  }

  async function send(value: BinaryValue): Promise<void> {
    const bytes = await value.read();
    if (!bytes) return void checksums.delete(value.version);
    const checksum = sha256(bytes);
    checksums.set(value.version, checksum);
    if (sent.has(checksum) || isThere(value)) return;
    sent.add(checksum);
    etags.set(checksum, UNCHECKED);
    const sealed = await buffer(encrypted(bytes, keys.recipient));
    await store.put(fileKey(keys, checksum), payloadOf(sealed));
    md5s.set(checksum, md5Of(sealed));
    etags.set(checksum, null);
  }

  try {
    const waiting = values.filter((value) => !isThere(value));
    const [lacked, failures] = [waiting.length, [] as unknown[]];
    async function work(): Promise<void> {
      for (let value; failures.length === 0 && (value = waiting.pop());) {
        await send(value).catch((error: unknown) => failures.push(error));
        if (Date.now() > until) return;
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    if (failures.length > 0) throw failures[0];
    if (lacked > 0 && Date.now() > until) return null;
    if (sent.size > 0) listed = await listPart(store, keys, "files");
    if (!values.every((value) => !checksums.has(value.version) || isThere(value)))
      throw new StoreFailure("missing");
    for (const checksum of checksums.values())
      etags.set(checksum, listed.get(fileKey(keys, checksum))?.etag ?? null);
    return checksums;
  } finally {
    const rows = Array.from(checksums, ([version, checksum]) => ({
      version,
      checksum,
      etag: etags.get(checksum) ?? null,
      md5: md5s.get(checksum) ?? null,
    }));
    await updateLedger(before, rows);
  }
}

/** A listing does not show all damage. So files whose day has come `since` are read, and a bad one goes with the next copy. */
export async function readBackShare(
  store: ObjectStore,
  keys: Keys,
  since: Date | null,
  until: number,
): Promise<void> {
  const [today, day] = [Math.floor(Date.now() / 86_400_000), Math.floor(+(since ?? Date.now()) / 86_400_000)];
  const due = (await db().offsiteFile.findMany({ distinct: "checksum" })).filter(
    ({ checksum }) => (today + parseInt(checksum.slice(0, 6), 16)) % ROUND_DAYS < Math.min(today - day, 3),
  );
  while (due.length > 0 && Date.now() < until)
    // In any order, so that where time runs out it is not always for the same ones.
    for (const { checksum, etag, md5 } of due.splice(randomInt(due.length), 1)) {
      const found = await buffer(store.get(fileKey(keys, checksum))).then(md5Of, () => undefined);
      // For one that a former site sent. Most stores' ETag is its MD5, and at the others it goes once more.
      if (found !== (md5 ?? etag))
        await db().offsiteFile.updateMany({ where: { checksum }, data: { etag: UNCHECKED } });
    }
}
