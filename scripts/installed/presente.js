#!/usr/bin/env node
// The installed command. It becomes the site's own process, so signals and exit codes need no passing on.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fail, requireSupportedNode } from "../preflight.js";
import { layOutWorkingCopy, manifest } from "./working-copy.js";

// A file of its own, because the CLI can describe itself only once its packages are installed.
const HELP = readFileSync(new URL("help.txt", import.meta.url), "utf8").trimEnd();
const COMMANDS = Array.from(HELP.matchAll(/^presente ([a-z-]+)/gm), ([, name]) => name);

/** @param {string[]} words */
async function run([command = "start", ...words]) {
  if (!COMMANDS.includes(command)) fail(`There is no command "${command}". See: presente --help`);
  if (command === "start" && words.length > 0) fail("Usage: start. Its settings go in the file .env.");
  requireSupportedNode();

  // All that is relative to the current folder is settled before leaving it.
  if (existsSync(".env")) process.loadEnvFile(".env");
  process.env.DATA_DIR = path.resolve(process.env.DATA_DIR?.trim() || "data");
  process.env.INIT_CWD = process.cwd();

  const copy = layOutWorkingCopy();
  const launcher = path.join(copy, "scripts/run.js");
  process.chdir(copy);
  process.argv = [process.execPath, launcher, ...(command === "start" ? [] : ["cli"]), command, ...words];
  await import(pathToFileURL(launcher).href);
}

const words = process.argv.slice(2);
if (words[0] === "help" || words.includes("--help") || words.includes("-h")) console.log(HELP);
else if (words[0] === "--version") console.log(manifest.version);
else await run(words);
