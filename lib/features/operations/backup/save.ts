import { createWriteStream } from "node:fs";
import { readdir, rename, rm, stat } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { HOUR } from "@/lib/common/durations";
import { requireRoom } from "@/lib/server/disk";
import { digest, newId } from "@/lib/server/keys";
import type { Sql } from "@/lib/server/long-transaction";
import { backupBytes } from "./snapshot";

const ABANDONED_MILLISECONDS = HOUR;
const OUR_NAME = /\.[0-9a-z]{12}\.([0-9a-f]{8})-(\d+)\.unfinished$/;

const thisMachine = (): string => digest(os.hostname()).slice(0, 8);

/** It names the machine and the process that write it, so that a later backup can tell when they are gone. */
export function unfinishedName(file: string, pid = process.pid): string {
  return `${file}.${newId()}.${thisMachine()}-${pid}.unfinished`;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Removes what killed backups left in a folder: at once if the writer is known to be gone, or else after an hour. */
async function removeAbandoned(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names.filter((each) => OUR_NAME.test(each))) {
    const file = path.join(/* turbopackIgnore: true */ folder, name);
    const [, machine, pid] = OUR_NAME.exec(name) ?? [];
    const touched = (await stat(file).catch(() => null))?.mtimeMs ?? Infinity;
    if ((machine === thisMachine() && hasEnded(Number(pid))) || touched < Date.now() - ABANDONED_MILLISECONDS)
      // It may be another user's, which must not stop this backup.
      await rm(file).catch(() => undefined);
  }
}

/** Stops before the backup has taken the room that the running site needs. */
export async function* leavingRoom(bytes: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  for await (const chunk of bytes) {
    requireRoom(path.dirname(file), chunk.length);
    yield chunk;
  }
}

/** Writes a backup that only this user can read. `file` appears once it is whole and on the disk, or not at all. */
export async function saveBackup(file: string, locked?: Sql, leaveRoom = false): Promise<void> {
  await removeAbandoned(path.dirname(file));
  const unfinished = unfinishedName(file);
  const bytes = leaveRoom ? leavingRoom(backupBytes(locked), file) : backupBytes(locked);
  try {
    await pipeline(bytes, createWriteStream(unfinished, { flags: "wx", mode: 0o600, flush: true }));
    await rename(unfinished, file);
  } finally {
    await bytes.return(undefined);
    await rm(unfinished, { force: true });
  }
}
