import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { SetupError } from "@/lib/server/env";
import { startDaemon } from "./daemon";
import { freePort } from "./site";

export const onPath = (program: string) =>
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find(existsSync);

/** Skip a test that needs a store where there is none. */
export const RCLONE = process.env.RCLONE_PATH || onPath("rclone");

/**
 * A real S3 server with one bucket. Put its `host` in the site's FETCH_ALLOW. A test that moves the clock turns off
 * `checksKeys` and calls through a meddler, since a signed request holds the time.
 */
export async function startObjectStore({ checksKeys = true } = {}) {
  if (!RCLONE) throw new SetupError("This needs rclone 1.65 or later: install it, or set RCLONE_PATH.");
  const root = await mkdtemp(path.join(os.tmpdir(), "presente-store-"));
  const host = `127.0.0.1:${await freePort()}`;
  const access = {
    endpoint: `http://${host}`,
    bucket: "memorial",
    keyId: "family",
    secret: "s3cret/of+the-store",
  };
  const folder = path.join(root, access.bucket);
  await mkdir(folder);
  // What a test does to the folder must show by its next call. At 0, rclone spins.
  const words = ["--addr", host, "--dir-cache-time", "5ms"];
  if (checksKeys) words.push("--auth-key", `${access.keyId},${access.secret}`);
  const daemon = await startDaemon([RCLONE, "serve", "s3", root, "--config", "", ...words], () =>
    fetch(access.endpoint).then((answer) => answer.text()),
  );
  return {
    host,
    access,
    /** The bucket on disk: each object is a file. */
    folder,
    keys: () =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
        .sort(),
    remove: () => daemon.stop("SIGKILL").then(() => rm(root, { recursive: true })),
  };
}

/** Stands before a store, notes what passes, and lets a test answer in its place: `meddle` then returns true. */
export async function startMeddler(storeHost: string) {
  const meddler = {
    host: `127.0.0.1:${await freePort()}`,
    puts: [] as string[],
    bytesSent: 0,
    meddle: undefined as
      undefined | ((request: http.IncomingMessage, response: http.ServerResponse) => unknown),
    stop: () => server.close().closeAllConnections(),
  };
  const server = http.createServer((request, response) => {
    if (meddler.meddle?.(request, response)) return;
    const { method, headers, url = "" } = request;
    delete headers["x-amz-date"];
    if (method === "PUT") meddler.puts.push(url);
    meddler.bytesSent += Number(headers["content-length"] ?? 0);
    const onward = http.request(`http://${storeHost}${url}`, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode as number, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(server.listen(Number(meddler.host.split(":")[1]), "127.0.0.1"), "listening");
  return meddler;
}
