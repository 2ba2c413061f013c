import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { newId } from "@/lib/server/keys";
import type { Sql } from "@/lib/server/long-transaction";
import { backupBytes } from "./snapshot";

export const UNFINISHED = ".unfinished";

/** Writes a backup that only this user can read. `file` appears once it is whole and on the disk, or not at all. */
export async function saveBackup(file: string, locked?: Sql): Promise<void> {
  const unfinished = `${file}.${newId()}${UNFINISHED}`;
  const bytes = backupBytes(locked);
  try {
    await pipeline(bytes, createWriteStream(unfinished, { flags: "wx", mode: 0o600, flush: true }));
    await rename(unfinished, file);
  } finally {
    await bytes.return(undefined);
    await rm(unfinished, { force: true });
  }
}
