import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { SETTING_NAMES } from "@/lib/server/env";
import { HELP } from "@/scripts/cli/commands";
import { ROOT } from "@/lib/host/root";

const run = promisify(execFile);
const NOT_FOR_THE_BUILD =
  /^(eslint|playwright|vitest)\.config|^next-env|^packed-lock|\.test\.ts$|^lib\/server\/generated/;

/** Holds the unpacked package, the cache, and the site's data. */
let scratch: string;
const at = (...names: string[]) => path.join(scratch, ...names);

function node(words: string[], cache: string) {
  const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
  const env = { ...process.env, ...unset, XDG_CACHE_HOME: at(cache) };
  return run(process.execPath, words, { cwd: at("family"), env });
}

function presente(words: string[], cache = "cache") {
  const { bin } = JSON.parse(readFileSync(at("package/package.json"), "utf8"));
  return node([at("package", bin.presente), ...words], cache);
}

async function layOut() {
  const code = `console.log((await import(process.argv[1])).layOutWorkingCopy())`;
  const words = ["--input-type=module", "-e", code, at("package/scripts/installed/working-copy.js")];
  return (await node(words, "cache")).stdout.trim();
}

beforeAll(async () => {
  scratch = mkdtempSync(path.join(os.tmpdir(), "presente-test-"));
  mkdirSync(at("family"));
  await run("npm", ["pack", "--pack-destination", scratch], { cwd: ROOT });
  await run("tar", ["-xzf", ...readdirSync(scratch).filter((name) => name.endsWith(".tgz"))], {
    cwd: scratch,
  });
  return () => rmSync(scratch, { recursive: true });
});

test("help names every command of the CLI, and neither it nor a wrong command installs anything", async () => {
  const { stdout } = await presente(["--help"], "untouched");
  for (const usage of HELP.match(/^\S.*/gm) ?? []) expect(stdout).toContain(`\npresente ${usage}\n`);
  expect((await presente(["archive", "-h"], "untouched")).stdout).toBe(stdout);
  await expect(presente(["strat"], "untouched")).rejects.toMatchObject({
    code: 1,
    stderr: 'There is no command "strat". See: presente --help\n',
  });
  expect(existsSync(at("untouched"))).toBe(false);
});

test("installing the package brings no other, since the working copy installs those of the lock file", () => {
  const manifest = JSON.parse(readFileSync(at("package/package.json"), "utf8"));
  expect(manifest.dependencies, "Add packages with --save-dev").toBeUndefined();
});

test("the working copy holds all that the build needs, and nothing of a site's own", async () => {
  const copy = await layOut();
  const inFolders = ["app", "components", "lib", "messages", "prisma", "public", "scripts"].flatMap(
    (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
  );
  const needed = [
    ...readdirSync(".").filter((name) => /\.(js|ts|json)$/.test(name) && name[0] !== "."),
    ...inFolders,
  ].filter((name) => statSync(name).isFile() && !NOT_FOR_THE_BUILD.test(name));
  expect(needed).toContain("package-lock.json");
  for (const name of needed)
    expect(readFileSync(path.join(copy, name)).equals(readFileSync(name)), name).toBe(true);
  for (const name of [".env", "data", ".next", "tests"])
    expect(existsSync(at("package", name)), name).toBe(false);
  expect(await layOut()).toBe(copy);
});

test("a command takes its settings, its data and its paths from the current folder @full", async () => {
  const copy = await layOut();
  // The checkout's packages are those of the same lock file, so nothing is installed.
  symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"));
  writeFileSync(at("family/.env"), "SITE_URL=https://example.org\nDATA_DIR=..\n");
  const { stdout } = await presente(["invite", "tia@example.org"]);
  expect(stdout).toMatch(/^https:\/\/example\.org\/.*create_my_account/);
  await expect(presente(["archive", "."])).rejects.toMatchObject({
    stderr: expect.stringMatching(/family is not empty/),
  });
  for (const folder of [copy, path.dirname(copy)]) {
    for (const name of ["data", "database"]) expect(existsSync(path.join(folder, name))).toBe(false);
  }
});
