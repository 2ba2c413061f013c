import { createHash } from "node:crypto";
import { pool } from "@/lib/server/db";
import { env, SetupError } from "@/lib/server/env";
import { beginLong, type Sql } from "@/lib/server/long-transaction";
import { appliedMigrations, LEDGER } from "@/lib/server/migrate";
import { type ZipEntry, zipped } from "@/lib/services/zip";
import { BinaryValues, requireOpenDatabase, versionOf } from "./binary-values";
import { keptTables, listSequences, quoted, type Table } from "./catalog";
import {
  FORMAT,
  MANIFEST,
  MANIFEST_CHECKSUM,
  type Manifest,
  MARKER,
  type Row,
  type SavedTable,
  sha256,
  tableEntry,
} from "./format";

const BATCH = { rows: 2000, bytes: 4 * 2 ** 20 };

const NOTE = `This is a backup of a Presente site. It holds people's private details: do not share it.
Esta es una copia de seguridad de un sitio Presente. Contiene datos privados: no la compartas.

npm run cli -- restore FILE
`;

async function* readRows(sql: Sql, { name, columns }: Table, values: BinaryValues): AsyncGenerator<Row[]> {
  const cells = columns.map(({ name, binary }) =>
    binary ? `CASE WHEN ${quoted(name)} IS NOT NULL THEN ${versionOf(name)} END` : `${quoted(name)}::text`,
  );
  const select = `SELECT array_to_json(ARRAY[${cells.join(", ")}]) AS cells FROM ${quoted(name)}`;
  const widest = await sql.query<{ bytes: number | null }>(
    `SELECT max(octet_length(cells::text)) AS bytes FROM (${select}) AS every_row`,
  );
  const count = Math.min(BATCH.rows, Math.ceil(BATCH.bytes / (widest.rows[0]?.bytes ?? 1)));
  const saved = (cell: string | null, place: number): string | null => {
    if (cell === null || !columns[place]?.binary) return cell;
    const checksum = values.checksums.get(cell);
    if (!checksum) throw new Error(`A value of ${name} was not copied.`);
    return checksum;
  };
  await sql.query(`DECLARE backup NO SCROLL CURSOR FOR ${select}`);
  for (let more = true; more;) {
    requireOpenDatabase();
    const { rows } = await sql.query<{ cells: Row }>(`FETCH ${count} FROM backup`);
    yield rows.map(({ cells }) => cells.map(saved));
    more = rows.length === count;
  }
  await sql.query("CLOSE backup");
}

/** Completes `saved` as the lines are read. */
async function* asLines(batches: AsyncIterable<Row[]>, saved: SavedTable): AsyncGenerator<Buffer> {
  const hash = createHash("sha256");
  for await (const rows of batches) {
    const lines = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
    hash.update(lines);
    saved.rows += rows.length;
    yield lines;
  }
  saved.sha256 = hash.digest("hex");
}

/** Everything that `sql` sees, which must not change meanwhile. */
async function* contents(sql: Sql, values: BinaryValues): AsyncGenerator<ZipEntry> {
  const manifest: Manifest = {
    format: FORMAT,
    createdAt: new Date().toISOString(),
    siteUrl: env().SITE_URL,
    migrations: await appliedMigrations(sql),
    tables: [],
    sequences: (await listSequences(sql)).flatMap(({ name, last }) => (last ? [{ name, last }] : [])),
  };
  for (const table of await keptTables(sql)) {
    yield* values.copy(sql, table);
    const columns = table.columns.map(({ name }) => name);
    const binary = table.columns.flatMap((column) => (column.binary ? column.name : []));
    const saved = { name: table.name, columns, binary, rows: 0, sha256: "" };
    manifest.tables.push(saved);
    yield { name: tableEntry(table.name), bytes: asLines(readRows(sql, table, values), saved) };
  }
  const text = Buffer.from(JSON.stringify(manifest, null, 2));
  yield { name: MANIFEST, bytes: text };
  yield { name: MANIFEST_CHECKSUM, bytes: Buffer.from(sha256(text)) };
}

async function* liveContents(values: BinaryValues): AsyncGenerator<ZipEntry> {
  if ((await appliedMigrations(pool())).length === 0)
    throw new SetupError("There is no site here to back up. Check DATA_DIR and DATABASE_URL.");
  // Pictures are nearly all of the work. Copied ahead of the snapshot, they leave the embedded database's one
  // connection free for visitors in between.
  for (const table of await keptTables(pool())) yield* values.copy(pool(), table);
  const { sql, end } = await beginLong("ISOLATION LEVEL REPEATABLE READ READ ONLY");
  try {
    // Before the first query, which fixes the snapshot: it must not date from before a migration or restore.
    await sql.query(`LOCK TABLE ${LEDGER} IN ACCESS SHARE MODE`);
    yield* contents(sql, values);
  } finally {
    await end();
  }
}

/**
 * The bytes of a backup. Read them briskly, since the last part holds a connection. `locked` is a transaction
 * that has locked every table, to read through in place of a snapshot.
 */
export function backupBytes(locked?: Sql, values = new BinaryValues()): AsyncGenerator<Buffer> {
  async function* entries(): AsyncGenerator<ZipEntry> {
    yield { name: MARKER, bytes: Buffer.from(NOTE) };
    yield* locked ? contents(locked, values) : liveContents(values);
  }
  return zipped(entries(), 0o600);
}
