import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Worker } from "node:worker_threads";

function startThread(folder: string, listen?: object): Worker {
  return new Worker(new URL("./pglite-thread.js", import.meta.url), {
    workerData: { folder, listen },
    execArgv: [],
  });
}

async function ended(thread: Worker): Promise<void> {
  await once(thread, "message");
  await thread.terminate();
}

/** Made aside and then renamed, so that a crash cannot leave half a database. The thread's end frees 400 MB. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await ended(startThread(unfinished));
  await rename(unfinished, folder);
}

/** Serves the PGlite database in `folder` on a socket that only this user can reach. The caller holds the lock. */
export async function startEmbeddedDatabase(
  folder: string,
): Promise<{ url: string; stop: () => Promise<void> }> {
  if (!existsSync(folder)) await create(folder);
  const sockets = await mkdtemp(path.join(os.tmpdir(), "presente-"));
  const onWindows = process.platform === "win32";
  const thread = startThread(folder, onWindows ? { port: 0 } : { path: path.join(sockets, ".s.PGSQL.5432") });
  const [address] = (await once(thread, "message")) as [string];
  return {
    url: `postgresql://postgres@${onWindows ? address : `${encodeURIComponent(sockets)}:5432`}/postgres?sslmode=disable`,
    stop: async () => {
      thread.postMessage("stop");
      await ended(thread);
      await rm(sockets, { recursive: true, force: true });
    },
  };
}
