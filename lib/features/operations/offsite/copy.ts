import { createHash } from "node:crypto";
import { open, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { BinaryValues } from "@/lib/features/operations/backup/binary-values";
import { leavingRoom } from "@/lib/features/operations/backup/save";
import { backupBytes } from "@/lib/features/operations/backup/snapshot";
import { newId } from "@/lib/server/keys";
import { encrypted } from "@/lib/services/age";
import type { ObjectStore } from "@/lib/services/object-store";
import type { Keys } from "./layout";

const PIECE = 64 * 1024;

/**
 * Sends a backup without the values whose `checksums` are given. It goes through a file, so that the snapshot never
 * waits for the network, and one request carries it whole or not at all.
 */
export async function sendRows(
  store: ObjectStore,
  keys: Keys,
  key: string,
  checksums: Map<string, string>,
): Promise<void> {
  const file = path.join(/* turbopackIgnore: true */ os.tmpdir(), `presente-copy-${newId()}`);
  const handle = await open(file, "wx+", 0o600);
  try {
    // Without a name it lasts only while it is open, even through a crash.
    await rm(file);
    const hash = createHash("sha256");
    const zip = backupBytes(undefined, new BinaryValues(checksums));
    for await (const piece of leavingRoom(encrypted(zip, keys.recipient), file)) {
      hash.update(piece);
      await handle.appendFile(piece);
    }
    const { size } = await handle.stat();
    // The handle's own stream would close it after a failed try.
    async function* read(): AsyncGenerator<Buffer> {
      for (let position = 0; position < size; position += PIECE)
        yield (await handle.read({ buffer: Buffer.alloc(Math.min(PIECE, size - position)), position }))
          .buffer;
    }
    await store.put(key, { size, sha256: hash.digest("hex"), read });
  } finally {
    await handle.close();
  }
}
