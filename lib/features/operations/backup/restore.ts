import pg from "pg";
import { SetupError } from "@/lib/server/env";
import type { Sql } from "@/lib/server/long-transaction";
import {
  appliedMigrations,
  applyMigrations,
  changeSchema,
  LEDGER,
  type Migration,
  pendingMigrations,
} from "@/lib/server/migrate";
import { withWholeEnums } from "@/lib/server/migrate-enums";
import { saveAutomaticBackup } from "./automatic";
import { BackupFile } from "./backup-file";
import { allTables, isOurs, keptTables, OF_THE_HOST, quoted } from "./catalog";
import { applyConsent, setAsideConsent } from "./consent";
import { tooNew } from "./faults";
import type { Manifest } from "./format";
import { type Contents, loadBackup } from "./load";
import { lockSite } from "./lock";

/** A site has rows in these before anyone uses it. Only someone with an account can put their own work there. */
const FILLED_UNASKED = [
  "Text",
  "Setting",
  "PictureFile",
  "DocumentPart",
  "Invitation",
  "VisitDay",
  "Moderation",
  "PostTally",
  "MailTally",
  "CandleTally",
];

/** What becomes of a site that is in use where a backup is restored. */
type SiteInUse = "refuse" | "back up" | "drop";

export interface Restored {
  madeAt: string;
  wasInUse?: boolean;
  /** The backup of the site that was replaced. */
  replaced?: string;
  /** Tables in the file that no migration makes. */
  skipped: string[];
}

async function isInUse(sql: Sql): Promise<boolean> {
  for (const { name, columns } of await keptTables(sql)) {
    if (FILLED_UNASKED.includes(name)) continue;
    const where = columns.some((column) => column.name === "sample") ? "WHERE NOT sample" : "";
    if ((await sql.query(`SELECT 1 FROM ${quoted(name)} ${where} LIMIT 1`)).rowCount) return true;
  }
  return false;
}

/** Object by object, since the schema itself often belongs to the database's host. */
async function dropEverything(sql: Sql): Promise<void> {
  const { rows } = await sql.query<{ object: string }>(
    `SELECT CASE o.relkind WHEN 'r' THEN 'TABLE ' ELSE 'SEQUENCE ' END || o.oid::regclass::text AS object
     FROM pg_class o WHERE o.relkind IN ('r', 'S') AND ${isOurs("pg_class")}
     UNION ALL SELECT 'ROUTINE ' || o.oid::regprocedure::text FROM pg_proc o WHERE ${isOurs("pg_proc")}
     UNION ALL SELECT 'TYPE ' || o.oid::regtype::text FROM pg_type o WHERE o.typtype = 'e' AND ${isOurs("pg_type")}`,
  );
  for (const { object } of rows) await sql.query(`DROP ${object.replace(" ", " IF EXISTS ")} CASCADE`);
}

/** Empties the database. If a site was in use there, it sets its record of consent aside. */
async function makeRoom(
  sql: Sql,
  known: Migration[],
  ifInUse: SiteInUse,
): Promise<{ wasInUse?: boolean; replaced?: string; hadConsent?: boolean }> {
  if ((await allTables(sql)).every(({ name }) => name === LEDGER)) return {};
  const applied = await appliedMigrations(sql);
  if (!known.some(({ name }) => applied.includes(name)))
    throw new SetupError(
      "This database holds another program's tables. Give the site a database of its own.",
    );
  const refusal = new SetupError(
    "A site is in use here. To replace it and all that it holds, add --replace; a backup of it is kept first.",
  );
  if (ifInUse === "refuse" && (await isInUse(sql))) throw refusal;
  // From here on no running server can write, so the backup misses nothing that was acknowledged.
  await lockSite(sql);
  const inUse = await isInUse(sql);
  if (inUse && ifInUse === "refuse") throw refusal;
  const replaced =
    inUse && ifInUse === "back up" ? await saveAutomaticBackup("before-restore", sql) : undefined;
  const hadConsent = inUse && (await setAsideConsent(sql, known));
  await dropEverything(sql);
  return { wasInUse: inUse, replaced, hadConsent };
}

/** Returns the way to put them back. Servers that are running hold the secret, and new ones must find the same. */
async function setAsideHostRows(sql: Sql): Promise<() => Promise<void>> {
  const saved = new Map<string, string | undefined>();
  for (const { name } of (await allTables(sql)).filter((table) => OF_THE_HOST.includes(table.name))) {
    const { rows } = await sql.query<{ json: string }>(
      `SELECT json_agg(t)::text AS json FROM ${quoted(name)} t`,
    );
    saved.set(quoted(name), rows[0]?.json);
  }
  return async () => {
    for (const [table, json] of saved)
      await sql.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
        json,
      ]);
  };
}

/** The migrations that a backup lacks. Refuses one that has others. */
export function laterMigrations(known: Migration[], manifest: Manifest): Migration[] {
  const later = pendingMigrations(known, manifest.migrations);
  if (!later) throw tooNew();
  return later;
}

/** Builds the schema as it was when the backup was made, loads it, and upgrades it. Call it in `changeSchema`. */
export async function restoreWithin(
  sql: Sql,
  backup: Contents,
  manifest: Manifest,
  known: Migration[],
  inUse: SiteInUse,
): Promise<Restored> {
  const migrations = withWholeEnums(known);
  const later = laterMigrations(migrations, manifest);
  const putBackHostRows = await setAsideHostRows(sql);
  const { wasInUse, replaced, hadConsent } = await makeRoom(sql, known, inUse);
  await applyMigrations(
    sql,
    migrations.filter((migration) => !later.includes(migration)),
  );
  const skipped = await loadBackup(sql, backup, manifest);
  await applyMigrations(sql, later);
  await putBackHostRows();
  if (hadConsent) await applyConsent(sql);
  return { madeAt: manifest.createdAt, wasInUse, replaced, skipped };
}

/** All or nothing. `key` opens an encrypted file. */
export function restoreBackup(
  file: string,
  known: Migration[],
  { replace, key }: { replace?: boolean; key?: string } = {},
): Promise<Restored> {
  const restore = (backup: BackupFile, manifest: Manifest): Promise<Restored> =>
    changeSchema((sql) => restoreWithin(sql, backup, manifest, known, replace ? "back up" : "refuse"));
  return BackupFile.read(file, restore, key).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError && error.severity === "ERROR")) throw error;
    throw new SetupError(`Nothing was restored or changed. The database said: ${error.message}.`);
  });
}
