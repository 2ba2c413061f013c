import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { pool } from "./db";
import { SetupError } from "./env";

const LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** The lock that `prisma migrate` takes. */
const LOCK = 72707369;

/**
 * Applies the Prisma migrations in `folder` and records them as `prisma migrate deploy` does. Unlike that
 * command it uses one transaction, so a crash leaves nothing half-applied for the family to repair, and it
 * needs no second connection, which the embedded database does not have.
 */
export async function migrate(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  const known = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const client = await pool().connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${LOCK}); ${LEDGER}`);
    const { rows } = await client.query<{ name: string }>(
      "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
    );
    const applied = rows.map(({ name }) => name);
    if (applied.some((name) => !known.includes(name))) {
      throw new SetupError(
        "This database was written by a newer version of the site. Upgrade, then start again.",
      );
    }
    for (const name of known.filter((each) => !applied.includes(each)).sort()) {
      const sql = await readFile(path.join(folder, name, "migration.sql"), "utf8");
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
      );
    }
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK").catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
