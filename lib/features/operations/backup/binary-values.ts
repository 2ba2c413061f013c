import pg from "pg";
import { pool } from "@/lib/server/db";
import type { Sql } from "@/lib/server/long-transaction";
import type { ZipEntry } from "@/lib/services/zip";
import { quoted, type Table } from "./catalog";
import { FILES, sha256 } from "./format";

/** SQL that names one version of one value. Any change to its row, and any restore, gives it another. */
export const versionOf = (column: string): string =>
  `concat_ws(' ', tableoid, ctid, xmin, ${pg.escapeLiteral(column)}, octet_length(${quoted(column)}))`;

/** Closing the database waits for the connection, so a backup must not keep a stopping site waiting. */
export function requireOpenDatabase(): void {
  if (pool().ending) throw new Error("The site stopped before the backup was finished.");
}

export interface BinaryValue {
  version: string;
  size: number;
  /** Nothing if the row has changed since. */
  read: () => Promise<Buffer | undefined>;
}

export async function listValues(sql: Sql, { name: table, columns }: Table): Promise<BinaryValue[]> {
  const values: BinaryValue[] = [];
  for (const { name } of columns.filter(({ binary }) => binary)) {
    const [column, from] = [quoted(name), `FROM ${quoted(table)}`];
    const { rows } = await sql.query<{ place: string; version: string; size: number }>(
      `SELECT ctid::text AS place, ${versionOf(name)} AS version, octet_length(${column}) AS size
       ${from} WHERE ${column} IS NOT NULL`,
    );
    const select = `SELECT ${column} AS bytes ${from} WHERE ctid = $1::tid AND ${versionOf(name)} = $2`;
    for (const { place, version, size } of rows) {
      const read = async (): Promise<Buffer | undefined> => {
        requireOpenDatabase();
        return (await sql.query<{ bytes: Buffer }>(select, [place, version])).rows[0]?.bytes;
      };
      values.push({ version, size, read });
    }
  }
  return values;
}

/** Copies binary values one at a time, and remembers which, so that a second pass copies only what changed. */
export class BinaryValues {
  private readonly written = new Set<string>();

  /** By version. Those given here are kept elsewhere, and are not copied. */
  constructor(readonly checksums = new Map<string, string>()) {}

  async *copy(sql: Sql, table: Table): AsyncGenerator<ZipEntry> {
    for (const { version, read } of await listValues(sql, table)) {
      const bytes = !this.checksums.has(version) && (await read());
      if (!bytes) continue;
      const checksum = sha256(bytes);
      this.checksums.set(version, checksum);
      if (!this.written.has(checksum)) yield { name: FILES + checksum, bytes };
      this.written.add(checksum);
    }
  }
}
