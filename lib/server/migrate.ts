import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { SetupError } from "./env";
import { longTransaction, type Sql } from "./long-transaction";

export interface Migration {
  name: string;
  script: string;
  checksum: string;
}

/** Prisma's record of migrations. Whoever changes the schema locks it first, and a backup shares that lock. */
export const LEDGER = "_prisma_migrations";

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS ${LEDGER} (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** The lock that `prisma migrate` takes. */
const LOCK = 72707369;

export async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.sort().map(async (name) => {
      const script = await readFile(path.join(folder, name, "migration.sql"), "utf8");
      return { name, script, checksum: createHash("sha256").update(script).digest("hex") };
    }),
  );
}

/** None in a new database. */
export async function appliedMigrations(sql: Sql): Promise<string[]> {
  if (!(await sql.query("SELECT 1 WHERE to_regclass($1) IS NOT NULL", [LEDGER])).rowCount) return [];
  const { rows } = await sql.query<{ name: string }>(
    `SELECT migration_name AS name FROM ${LEDGER} WHERE finished_at IS NOT NULL`,
  );
  return rows.map(({ name }) => name).sort();
}

/** Those that come after `applied`, or null if it holds one that only a newer version knows. */
export function pendingMigrations(known: Migration[], applied: string[]): Migration[] | null {
  if (!applied.every((name) => known.some((migration) => migration.name === name))) return null;
  return known.filter(({ name }) => !applied.includes(name));
}

export async function applyMigrations(sql: Sql, migrations: Migration[]): Promise<void> {
  await sql.query(`${CREATE_LEDGER}; LOCK TABLE ${LEDGER}`);
  for (const { name, script, checksum } of migrations) {
    await sql.query(script);
    await sql.query(
      `INSERT INTO ${LEDGER} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** Runs `work` all or nothing, while no other server can change the schema. */
export function changeSchema<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
  return longTransaction(async (sql) => {
    await sql.query(`SELECT pg_advisory_xact_lock(${LOCK})`);
    return work(sql);
  });
}

/**
 * Applies the Prisma migrations in `folder` and records them as `prisma migrate deploy` does. Unlike that
 * command it uses one transaction, so a crash leaves nothing half-applied for the family to repair, and it
 * needs no second connection, which the embedded database does not have.
 */
export async function migrate(folder: string): Promise<void> {
  const known = await readMigrations(folder);
  await changeSchema(async (sql) => {
    const pending = pendingMigrations(known, await appliedMigrations(sql));
    if (!pending) {
      throw new SetupError(
        "This database was written by a newer version of the site. Upgrade, then start again.",
      );
    }
    if (pending.length > 0) await applyMigrations(sql, pending);
  });
}
