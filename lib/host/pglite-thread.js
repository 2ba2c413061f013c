// Runs PGlite off the thread that serves pages. JavaScript, since Node 20 cannot load TypeScript in a worker.
import fs from "node:fs";
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

/** How PostgreSQL's last message begins. No stored text can hold it, for its NULs. */
const PANIC = "SPANIC\0VPANIC\0";

/** With which Windows, and some network disks, say that a folder cannot be flushed. PostgreSQL ignores them too. */
const NOT_FOR_FOLDERS = ["EBADF", "EINVAL", "EISDIR", "ENOTSUP", "EPERM"];

/**
 * Without `listen` the thread makes the database, and ends.
 * @type {{ folder: string, flush: boolean, listen?: { path: string } | { port: number } }}
 */
const { folder, flush, listen } = workerData;

/**
 * The kernel may drop what it failed to write, and pass the next flush. So a failure ends the thread before it can
 * answer, and the next one recovers from the log.
 * @type {(descriptor: number, sync?: typeof fs.fsyncSync) => void}
 */
function flushOrEnd(descriptor, sync = fs.fsyncSync) {
  try {
    sync(descriptor);
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!NOT_FOR_FOLDERS.includes(code) || !fs.fstatSync(descriptor).isDirectory()) process.exit(1);
  }
}

/** @type {(file: string) => void} */
function flushPath(file) {
  const descriptor = fs.openSync(file, fs.statSync(file).isFile() ? "r+" : "r");
  flushOrEnd(descriptor);
  fs.closeSync(descriptor);
}

/**
 * PGlite's files have no fsync, and its fdatasync cannot be given one. This is in place before recovery begins.
 * @type {(module: { NODEFS: { stream_ops: object } }) => void}
 */
function addFsync({ NODEFS }) {
  /** @type {(stream: { nfd: number, path: string }) => void} */
  const fsync = ({ nfd, path: file }) =>
    flushOrEnd(nfd, /pg_wal\/[\dA-F]{24}$/.test(file) ? fs.fdatasyncSync : fs.fsyncSync);
  Object.assign(NODEFS.stream_ops, { fsync });
}

/** @type {import("@electric-sql/pglite").PGliteOptions} */
const FLUSHING = {
  startParams: [
    ...PGlite.defaultStartParams.filter((word) => word !== "-F"),
    ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
  ],
  extensions: {
    fsync: {
      name: "fsync",
      setup: async (_, options) => ({
        emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] },
      }),
    },
  },
};

// Made aside and then renamed, so that a crash cannot leave half a database.
if (!listen) {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  const names = flush ? [...fs.readdirSync(unfinished, { recursive: true, encoding: "utf8" }), "."] : [];
  for (const name of names) flushPath(path.join(unfinished, name));
  fs.renameSync(unfinished, folder);
  // The folders above it may be new too, if they are this user's and on its disk.
  for (let above = folder; flush && above !== (above = path.dirname(above));) {
    const { uid, dev } = fs.statSync(above);
    if (uid === process.getuid?.() && dev === fs.statSync(folder).dev) flushPath(above);
  }
  process.exit(0);
}

const db = await PGlite.create(folder, flush ? FLUSHING : {});

// After a panic, as when the disk has no room for its log, PGlite neither answers nor ends.
const execute = db.execProtocolRawStream.bind(db);
/** @type {(message: Uint8Array, options: { onRawData: (data: Uint8Array) => void }) => Promise<void>} */
const watched = (message, options) =>
  execute(message, {
    ...options,
    onRawData: (/** @type {Uint8Array} */ data) => {
      options.onRawData(data);
      if (Buffer.from(data.buffer, data.byteOffset, data.length).includes(PANIC)) process.exit(1);
    },
  });

db.execProtocolRawStream = watched;

await db.exec("SET TIME ZONE 'UTC'");
const server = new PGLiteSocketServer({ db, maxConnections: 1, ...listen });
await server.start();
parentPort?.postMessage(server.getServerConn());
await new Promise((resolve) => parentPort?.once("message", resolve));
await server.stop();
await db.close();
process.exit(0);
