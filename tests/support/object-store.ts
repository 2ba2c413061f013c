import { existsSync, readdirSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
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

/** A real S3 server with one bucket. Put its `host` in the site's FETCH_ALLOW. */
export async function startObjectStore() {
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
  // With no cache, what a test does to the folder shows at once.
  const words = ["--addr", host, "--auth-key", `${access.keyId},${access.secret}`, "--dir-cache-time", "0s"];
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
