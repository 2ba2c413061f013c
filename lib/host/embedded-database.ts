import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { SetupError } from "@/lib/server/env";
import { digest } from "@/lib/server/keys";
import { log } from "@/lib/server/log";

type Listen = { path: string } | { port: number };
type Store = { folder: string; flush: boolean };

const REOPEN_MILLISECONDS = 3000;

/** `ended` resolves with the exit code. The thread's errors say no more than that it failed. */
function startThread(store: Store, listen?: Listen): { thread: Worker; ended: Promise<number> } {
  const thread = new Worker(new URL("./pglite-thread.js", import.meta.url), {
    workerData: { ...store, listen },
    execArgv: [],
  });
  return { thread, ended: new Promise((resolve) => thread.on("error", () => undefined).on("exit", resolve)) };
}

function cannotOpen(folder: string): SetupError {
  return new SetupError(
    `The database in ${folder} cannot be opened. Check that the disk has room and that this user owns the folder; failing that, restore a backup into a new DATA_DIR.`,
  );
}

/** Named after the database, so that what a crash left behind can be told from another site's. */
async function newSocketFolder(folder: string): Promise<string> {
  const prefix = `presente-${digest(folder).slice(0, 10)}-`;
  for (const name of await readdir(os.tmpdir()).catch(() => [])) {
    if (!name.startsWith(prefix)) continue;
    await rm(path.join(os.tmpdir(), name), { recursive: true }).catch(() => undefined);
  }
  return mkdtemp(path.join(os.tmpdir(), prefix));
}

/** Has no address if the database could not be opened. */
async function open(
  store: Store,
  listen: Listen,
): Promise<ReturnType<typeof startThread> & { address?: string }> {
  if ("path" in listen) await rm(listen.path, { force: true });
  const { thread, ended } = startThread(store, listen);
  const [address] = await Promise.race([once(thread, "message").catch(() => []), ended.then(() => [])]);
  return { thread, ended, address };
}

/**
 * Serves the PGlite database in `folder` on a socket that only this user can reach, and opens it again
 * whenever it fails. The caller holds the lock.
 */
export async function startEmbeddedDatabase(
  folder: string,
  { flush = true } = {},
): Promise<{ url: string; stop: () => Promise<void> }> {
  const store = { folder, flush };
  // In a thread of its own, whose end frees 400 MB.
  if (!existsSync(folder) && (await startThread(store).ended) !== 0) throw cannotOpen(folder);
  const sockets = await newSocketFolder(folder);
  const socket = { path: path.join(sockets, ".s.PGSQL.5432") };
  const onWindows = process.platform === "win32";
  let running = await open(store, onWindows ? { port: 0 } : socket);
  const { address } = running;
  if (!address) throw cannotOpen(folder);

  let stopping = false;
  async function keepOpen(listen: Listen): Promise<void> {
    for (await running.ended; !stopping; await running.ended) {
      log("error", "embedded database failed", { advice: "Check that the disk has room, and is sound." });
      await sleep(REOPEN_MILLISECONDS);
      running = await open(store, listen);
      if (stopping) running.thread.postMessage("stop");
    }
  }
  const kept = keepOpen(onWindows ? { port: Number(address.split(":").at(-1)) } : socket);

  return {
    url: `postgresql://postgres@${onWindows ? address : `${encodeURIComponent(sockets)}:5432`}/postgres?sslmode=disable`,
    stop: async () => {
      stopping = true;
      running.thread.postMessage("stop");
      await kept;
      await rm(sockets, { recursive: true, force: true });
    },
  };
}
