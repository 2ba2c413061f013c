import { createWriteStream, openAsBlob } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { HOUR } from "@/lib/common/durations";
import { requireRoom } from "./disk";
import { env, onVercel } from "./env";
import { newId } from "./keys";
import { processWide } from "./process-wide";
import { Refusal } from "./refusal";

const PREFIX = "presente-upload-";
/** Counted as they arrive, so that a slow sender keeps nobody else out. */
const VISITORS_BYTES = 640 * 2 ** 20;
const ABANDONED_MILLISECONDS = HOUR;

const held = processWide("upload spool", () => ({ bytes: 0 }));

export const tooBusy = (): Refusal => new Refusal(503, "errors.uploadsBusy", { retryAfterSeconds: 60 });

const ownFolder = (): string => path.resolve(/* turbopackIgnore: true */ env().DATA_DIR, "uploads");

/** The system's temporary folder may be memory, so it serves only a host that has no other to write in. */
async function usableFolder(): Promise<string> {
  if (onVercel()) return os.tmpdir();
  return mkdir(ownFolder(), { recursive: true, mode: 0o700 }).then(ownFolder, os.tmpdir);
}

/** Keeps the files of one request on the disk until it is answered. */
export class UploadSpool {
  private readonly paths: string[] = [];
  private bytes = 0;

  constructor(
    private readonly byVisitor: boolean,
    private readonly room = VISITORS_BYTES,
  ) {}

  /** The File is read from the disk when its bytes are asked for. */
  async keep(content: Readable, name: string, type: string): Promise<File> {
    const folder = await usableFolder();
    const file = path.join(/* turbopackIgnore: true */ folder, PREFIX + newId());
    this.paths.push(file);
    const counted = (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> => this.counted(chunks, folder);
    await pipeline(content, counted, createWriteStream(file, { flags: "wx", mode: 0o600 }));
    return new File([await openAsBlob(file)], name, { type });
  }

  private async *counted(chunks: AsyncIterable<Buffer>, folder: string): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      requireRoom(folder, chunk.length);
      if (this.byVisitor) {
        if (held.bytes + chunk.length > this.room) throw tooBusy();
        held.bytes += chunk.length;
        this.bytes += chunk.length;
      }
      yield chunk;
    }
  }

  async discard(): Promise<void> {
    held.bytes -= this.bytes;
    this.bytes = 0;
    for (const file of this.paths.splice(0)) await rm(file).catch(() => undefined);
  }
}

/** An upkeep job: removes what a crash in mid-upload left. */
export async function removeAbandonedUploads(): Promise<void> {
  for (const folder of [ownFolder(), os.tmpdir()]) {
    const names = await readdir(/* turbopackIgnore: true */ folder).catch(() => []);
    for (const name of names.filter((each) => each.startsWith(PREFIX))) {
      const file = path.join(/* turbopackIgnore: true */ folder, name);
      const found = await stat(file).catch(() => null);
      if (found && found.mtimeMs < Date.now() - ABANDONED_MILLISECONDS) await rm(file, { force: true });
    }
  }
}
