import fs from "node:fs";
import path from "node:path";
import { ROOT } from "@/lib/host/root";
import { SetupError } from "@/lib/server/env";
import manifest from "@/package.json";
import { buildIfStale } from "@/scripts/launcher/build";
import { BUNDLE_FOLDER } from "@/scripts/launcher/unbundled.js";
import { neededPackages } from "./needed-packages";

/** Beside the packages, all that a release takes from the project. Settings and data are in none of these. */
const BUILT = [
  ".next",
  BUNDLE_FOLDER,
  "deploy",
  "lib/services/documents/thread",
  "prisma/migrations",
  "public",
  "scripts/preflight.js",
];

/** Never read by a running site. */
const LEFT_OUT = [
  /\.(map|d\.[cm]?ts|nft\.json)$/,
  /^\.next\/(build|cache|dev|diagnostics|trace|trace-build|types)$/,
  /^node_modules\/@fontsource\/[^/]+\/files\/(?!(.*[a-z]-400-normal|newsreader-.*-[46]00-\w+)\.woff$)/,
  /^node_modules\/next\/dist\/(bundle-analyzer|docs|esm)$/,
  /^node_modules\/@prisma\/client\/runtime\/query_compiler_(?!fast_bg\.postgresql)/,
];

function requireEmpty(folder: string): void {
  if (
    [...BUILT, "node_modules"].some((name) => `${folder}${path.sep}`.startsWith(path.join(ROOT, name, "/")))
  )
    throw new SetupError(`${folder} is inside what a release is made from. Choose another folder.`);
  fs.mkdirSync(folder, { recursive: true });
  fs.accessSync(folder, fs.constants.W_OK);
  if (fs.readdirSync(folder).length > 0)
    throw new SetupError(`${folder} is not empty. Choose a new or an empty folder.`);
}

function copyInto(folder: string): void {
  const filter = (file: string): boolean =>
    !LEFT_OUT.some((pattern) => pattern.test(path.relative(ROOT, file).replaceAll(path.sep, "/")));
  for (const name of [...BUILT, ...neededPackages()]) {
    // Next's links into node_modules are relative, and must stay so.
    const options = { recursive: true, verbatimSymlinks: true, filter };
    fs.cpSync(path.join(ROOT, name), path.join(folder, name), options);
  }
  const { name, version, description, type, engines, scripts } = manifest;
  const { start, cli } = scripts;
  const own = { name, version, description, private: true, type, engines, scripts: { start, cli } };
  fs.writeFileSync(path.join(folder, "package.json"), `${JSON.stringify(own, null, 2)}\n`);
  // Last, so that a release that was cut short cannot be started.
  fs.copyFileSync(path.join(ROOT, "scripts/package/run.js"), path.join(folder, "scripts/run.js"));
}

function fill(folder: string): void {
  try {
    copyInto(folder);
  } catch (error) {
    for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name), { recursive: true });
    throw error;
  }
}

/** Words what the disk refuses. */
function inFolder(folder: string, work: (folder: string) => void): void {
  try {
    work(folder);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!["EACCES", "EDQUOT", "EEXIST", "ENOSPC", "ENOTDIR", "EPERM", "EROFS"].includes(code)) throw error;
    throw new SetupError(
      `${folder} cannot be written (${code}). Choose a folder that this user may write to, on a disk with 400 MB free.`,
    );
  }
}

/** Writes the built site to a new folder, where it runs with Node alone. */
export function writeRelease([target, ...extra]: string[]): void {
  if (!target || target.startsWith("-") || extra.length > 0)
    throw new SetupError("Usage: npm run package -- DIR");
  // npm runs scripts in the project's root, and says where it was called from.
  const folder = path.resolve(process.env.INIT_CWD ?? ".", target);
  inFolder(folder, requireEmpty);
  buildIfStale();
  inFolder(folder, fill);
  console.log(`The release is in ${folder}. Run \`npm start\` there.`);
}
