import type { Sql } from "@/lib/server/long-transaction";
import type { BackupFile } from "./backup-file";
import { isOurs, keptTables, listSequences, quoted, type Table } from "./catalog";
import { damaged, missing } from "./faults";
import type { Manifest, SavedTable } from "./format";

// Every name in a statement comes from the database's catalog. The file's names are only compared with them.

const BATCH = { values: 5000, bytes: 2 ** 19 };

export type Contents = Pick<BackupFile, "rows" | "value">;

type Value = string | Buffer | null;

async function insert(sql: Sql, { name, columns }: Table, rows: Value[][]): Promise<void> {
  if (rows.length === 0) return;
  const places = rows.map((row, line) => `(${row.map((_, at) => `$${line * row.length + at + 1}`).join()})`);
  await sql.query(
    `INSERT INTO ${quoted(name)} (${columns.map((column) => quoted(column.name)).join()})
     OVERRIDING SYSTEM VALUE VALUES ${places.join()}`,
    rows.flat(),
  );
}

async function loadTable(sql: Sql, table: Table, backup: Contents, saved: SavedTable): Promise<void> {
  const { name, columns } = table;
  if (columns.length !== saved.columns.length || !columns.every((each) => saved.columns.includes(each.name)))
    throw damaged(`the columns of ${name} are not those of its version`);
  let [batch, bytes]: [Value[][], number] = [[], 0];
  for await (const rows of backup.rows(saved)) {
    for (const row of rows) {
      const values: Value[] = [];
      for (const column of columns) {
        const cell = row[saved.columns.indexOf(column.name)] ?? null;
        const value = column.binary && cell !== null ? await backup.value(cell) : cell;
        bytes += value?.length ?? 0;
        values.push(value);
      }
      if (batch.push(values) * columns.length < BATCH.values && bytes < BATCH.bytes) continue;
      await insert(sql, table, batch);
      [batch, bytes] = [[], 0];
    }
  }
  await insert(sql, table, batch);
}

/**
 * Sets aside foreign keys, so that rows may come in any order, and triggers, since the counts that they keep
 * are in the backup too. Both need only the tables' owner. Returns the SQL that puts them back and checks the keys.
 */
async function suspendRules(sql: Sql): Promise<string> {
  const { rows } = await sql.query<{ suspend: string; resume: string }>(
    `SELECT format('ALTER TABLE %I DROP CONSTRAINT %I;', o.relname, conname) AS suspend,
       format('ALTER TABLE %I ADD CONSTRAINT %I %s;', o.relname, conname, pg_get_constraintdef(k.oid)) AS resume
     FROM pg_constraint k JOIN pg_class o ON o.oid = conrelid WHERE contype = 'f' AND ${isOurs("pg_class")}
     UNION ALL
     SELECT format('ALTER TABLE %I DISABLE TRIGGER %I;', o.relname, tgname),
       format('ALTER TABLE %I ENABLE TRIGGER %I;', o.relname, tgname)
     FROM pg_trigger JOIN pg_class o ON o.oid = tgrelid
     WHERE NOT tgisinternal AND tgenabled = 'O' AND ${isOurs("pg_class")}`,
  );
  await sql.query(rows.map(({ suspend }) => suspend).join(""));
  return rows.map(({ resume }) => resume).join("");
}

/** Fills the schema that the backup's own migrations made. Returns the file's tables that have no place in it. */
export async function loadBackup(sql: Sql, backup: Contents, manifest: Manifest): Promise<string[]> {
  const tables = await keptTables(sql);
  const resumeRules = await suspendRules(sql);
  for (const table of tables) {
    const saved = manifest.tables.find(({ name }) => name === table.name);
    if (!saved) throw missing(`the table ${table.name}`);
    // A migration may have put in a first row, which the backup has too.
    await sql.query(`DELETE FROM ${quoted(table.name)}`);
    await loadTable(sql, table, backup, saved);
  }
  await sql.query(resumeRules);
  for (const { name } of await listSequences(sql)) {
    const last = manifest.sequences.find((saved) => saved.name === name)?.last;
    if (last) await sql.query("SELECT setval($1, $2)", [quoted(name), last]);
  }
  // Without statistics the planner reads whole tables, and the embedded database never gathers them by itself.
  await sql.query(`ANALYZE ${tables.map(({ name }) => quoted(name)).join()}`);
  return manifest.tables
    .map(({ name }) => name)
    .filter((name) => !tables.some((table) => table.name === name));
}
