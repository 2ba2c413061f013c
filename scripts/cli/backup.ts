import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { beginsAsBackup } from "@/lib/features/operations/backup/backup-file";
import { restoreBackup } from "@/lib/features/operations/backup/restore";
import { saveBackup } from "@/lib/features/operations/backup/save";
import { adoptRecovery } from "@/lib/features/operations/offsite/commands";
import { keysOf } from "@/lib/features/operations/offsite/layout";
import { recoveryKeyField } from "@/lib/features/operations/offsite/schema";
import { SetupError } from "@/lib/server/env";
import { readMigrations } from "@/lib/server/migrate";
import { closeDataApi } from "@/lib/host/data-api";
import { MIGRATIONS } from "@/lib/host/root";
import type { Command } from "./command";

const ADVICE: Record<string, string> = {
  ENOSPC: "the disk is full",
  ENOENT: "its folder does not exist",
  EACCES: "this user may not write there",
};

async function backUp(file: string): Promise<string> {
  if (existsSync(file) && !(await beginsAsBackup(file).catch(() => false)))
    throw new SetupError(`${file} exists and is not a backup. Choose another name.`);
  await saveBackup(file).catch((error: NodeJS.ErrnoException) => {
    const advice = ADVICE[error.code ?? ""];
    throw advice ? new SetupError(`${file} was not written: ${advice}.`) : error;
  });
  return `The backup is in ${file}. It holds people's private details, so keep it private.`;
}

/** From a file, since other users can read a command's words. No message repeats what may be the key itself. */
async function readKey(file: string): Promise<string> {
  const { data: key } = recoveryKeyField.safeParse(await readFile(file, "utf8").catch(() => ""));
  if (!key) throw new SetupError("--key must name a file that holds the recovery key.");
  await keysOf(key);
  return key;
}

async function restore(file: string, replace: boolean, keyFile?: string): Promise<string> {
  const key = keyFile && (await readKey(keyFile));
  await closeDataApi();
  const { madeAt, replaced, skipped } = await restoreBackup(file, await readMigrations(MIGRATIONS), {
    replace,
    key,
  });
  if (key) await adoptRecovery(key);
  return [
    `The site is restored as it was at ${madeAt}. Everyone must sign in again.`,
    replaced && `The site that it replaced is in ${replaced}.`,
    replaced && "Whoever it knew to have unsubscribed or been erased stays so.",
    skipped.length > 0 && `These tables are not the site's, and were not restored: ${skipped.join(", ")}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

export const BACKUP_COMMANDS: Record<string, Command> = {
  backup: {
    usage: "backup FILE",
    summary: "Writes the whole site, pictures included, to one zip file that only you can read.",
    skipsUpgrade: true,
    prepare: (words, folder) => {
      const [file, ...others] = parseArgs({ args: words, allowPositionals: true }).positionals;
      return file && others.length === 0 ? () => backUp(path.resolve(folder, file)) : null;
    },
  },
  restore: {
    usage: "restore FILE [--replace] [--key KEY_FILE]",
    summary:
      "Fills a new site from a backup, all or nothing. --replace replaces a site in use, after backing it up. KEY_FILE holds the recovery key of an encrypted one.",
    skipsUpgrade: true,
    needsEmbeddedAlone: true,
    prepare: (words, folder) => {
      const options = { replace: { type: "boolean", default: false }, key: { type: "string" } } as const;
      const { positionals, values } = parseArgs({ args: words, options, allowPositionals: true });
      const [file, ...others] = positionals;
      const keyFile = values.key && path.resolve(folder, values.key);
      return file && others.length === 0
        ? () => restore(path.resolve(folder, file), values.replace, keyFile)
        : null;
    },
  },
};
