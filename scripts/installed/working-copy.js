import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "../preflight.js";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
/** npm never packs package-lock.json, so the `prepare` script copies it to this name. */
const PACKED_LOCK = "packed-lock.json";

/** @type {{ version: string, files: string[] }} */
export const manifest = JSON.parse(fs.readFileSync(path.join(PACKAGE, "package.json"), "utf8"));

/** @type {(name: string) => string[]} */
function filesAt(name) {
  const found = fs.statSync(path.join(PACKAGE, name), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [name] : [];
  return fs.readdirSync(path.join(PACKAGE, name)).flatMap((child) => filesAt(`${name}/${child}`));
}

function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return path.resolve(XDG_CACHE_HOME || LOCALAPPDATA || path.join(os.homedir(), ".cache"), "presente");
}

/**
 * Made aside and then renamed, so that an interruption cannot leave half a copy.
 * @type {(files: Map<string, Buffer>, folder: string) => void}
 */
function write(files, folder) {
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const unfinished = fs.mkdtempSync(`${folder}.new-`);
  try {
    for (const [name, bytes] of files) {
      const file = path.join(unfinished, name === PACKED_LOCK ? "package-lock.json" : name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, bytes);
    }
    fs.renameSync(unfinished, folder);
  } finally {
    fs.rmSync(unfinished, { recursive: true, force: true });
  }
}

/**
 * Returns a folder with the package's files, in which to install and build: Next does not build inside
 * node_modules, where this user may not be allowed to write either. It is named by its content, since two
 * commits can have one version.
 */
export function layOutWorkingCopy() {
  const names = ["package.json", ...manifest.files].flatMap(filesAt).sort();
  if (!names.includes(PACKED_LOCK)) {
    fail(`This package lacks ${PACKED_LOCK}. Pack or install it again, without --ignore-scripts.`);
  }
  const files = new Map(names.map((name) => [name, fs.readFileSync(path.join(PACKAGE, name))]));
  const hash = createHash("sha256");
  for (const [name, bytes] of files) hash.update(name).update(bytes);
  const folder = path.join(cacheFolder(), `${manifest.version}-${hash.digest("hex").slice(0, 12)}`);
  try {
    if (!fs.existsSync(folder)) write(files, folder);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    // Another start may have finished the same copy first.
    if (!fs.existsSync(folder)) {
      fail(
        `${folder} cannot be written (${code}). Set XDG_CACHE_HOME to a folder that this user may write to.`,
      );
    }
  }
  return folder;
}
