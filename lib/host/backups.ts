import { rm } from "node:fs/promises";
import { DAY, HOUR, MINUTE } from "@/lib/common/durations";
import {
  listAutomaticBackups,
  removeOldBackups,
  saveAutomaticBackup,
} from "@/lib/features/operations/backup/automatic";
import { saveDailyBackup } from "@/lib/features/operations/backup/daily";
import { pool } from "@/lib/server/db";
import { SetupError } from "@/lib/server/env";
import { log, logError } from "@/lib/server/log";
import { appliedMigrations, pendingMigrations, readMigrations } from "@/lib/server/migrate";

const AFTER_START = 5 * MINUTE;
const AFTER_FAILURE = HOUR;

let nextLook: number | undefined;

/**
 * Makes a backup when the newest is a day old, but not in the first minutes after a start. Call it as often as
 * you like: it never throws, and never runs twice at once. Closing the database ends it, so do not wait for it first.
 */
export async function backUpDaily(): Promise<void> {
  nextLook ??= Date.now() + AFTER_START;
  if (Date.now() < nextLook) return;
  nextLook = Infinity;
  try {
    // Either side of now, so that a file from a day when the clock was wrong does not put off all others.
    const recent = (await listAutomaticBackups()).some(({ madeAt }) => Math.abs(Date.now() - +madeAt) < DAY);
    if (!recent) {
      await saveDailyBackup();
      log("info", "daily backup made");
    }
    nextLook = Date.now() + MINUTE;
  } catch (error) {
    logError("daily backup failed", error);
    nextLook = Date.now() + AFTER_FAILURE;
  }
}

/** Keeps the site as it is, if the migrations in `folder` are about to change it. Without that, no upgrade. */
export async function backUpBeforeUpgrade(folder: string): Promise<void> {
  const applied = await appliedMigrations(pool());
  const [next] = pendingMigrations(await readMigrations(folder), applied) ?? [];
  if (applied.length === 0 || !next) return;
  console.error("Backing up the site before upgrading its database.");
  const reason = `before-${next.name}` as const;
  try {
    const earlierTries = (await listAutomaticBackups()).filter((backup) => backup.reason === reason);
    await saveAutomaticBackup(reason);
    // An upgrade that fails at every restart would otherwise push out all other backups.
    for (const { file } of earlierTries) await rm(file, { force: true });
    await removeOldBackups();
  } catch (error) {
    logError("backup before upgrade failed", error);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `The site was not upgraded, because it could not be backed up first (${code ?? message}). See that DATA_DIR/backups can be written and has room, then start again.`,
    );
  }
}
