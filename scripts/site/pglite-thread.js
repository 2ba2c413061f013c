// Runs PGlite off the thread that serves pages. JavaScript, since Node 20 cannot load TypeScript in a worker.
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

/** @type {{ folder: string, listen?: { path: string } | { port: number } }} */
const { folder, listen } = workerData;
const db = await PGlite.create(folder);

if (listen) {
  await db.exec("SET TIME ZONE 'UTC'");
  const server = new PGLiteSocketServer({ db, maxConnections: 1, ...listen });
  await server.start();
  parentPort?.postMessage(server.getServerConn());
  await new Promise((resolve) => parentPort?.once("message", resolve));
  await server.stop();
}
await db.close();
parentPort?.postMessage("closed");
