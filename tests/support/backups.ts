import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { ZipFile } from "yazl";
import type { Sql } from "@/lib/server/long-transaction";

/** Kept apart from the product's own list, so that leaving a table out takes a decision in both places. */
export const SHORT_LIVED = [
  "RateLimit",
  "Recovery",
  "RecoveryPiece",
  "MailPause",
  "PasskeyChallenge",
  "PushDevice",
  "PushTopic",
  "SignIn",
  "SpentCaptcha",
  "Submission",
  "UploadPiece",
  "VisitSalt",
  "Visitor",
  "Finding",
  "Milestone",
  "Secret",
  "OffsiteFile",
  "OffsiteStore",
  "RecoveryKey",
];

async function tableNames(sql: Sql): Promise<string[]> {
  const { rows } = await sql.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  return rows.map(({ tablename }) => tablename).sort();
}

/** Every row that a backup must keep, by table, in a form that is the same on every server. */
export async function everyRow(sql: Sql) {
  const tables: Record<string, string[]> = {};
  for (const name of (await tableNames(sql)).filter((each) => !SHORT_LIVED.includes(each))) {
    const { rows } = await sql.query(`SELECT * FROM "${name}"`);
    const shown = (value: unknown) => (Buffer.isBuffer(value) ? checksum(value) : value);
    tables[name] = rows.map((row) => JSON.stringify(Object.values(row).map(shown))).sort();
  }
  return tables;
}

const AWKWARD = `$$ñ 🕯 "a" 'b' \\N \\x00 {c,d} \t\r\n\u2028 $1 $$`;

/** By type, for row `n`. Equal in every table, so that foreign keys hold. */
const VALUES: Record<string, string> = {
  text: `${AWKWARD} || n`,
  varchar: `${AWKWARD} || n`,
  _text: `CASE WHEN n > 1 THEN ARRAY[${AWKWARD}, '', 'NULL', NULL] ELSE '{}' END`,
  int4: "n",
  int8: "9007199254740993 + n",
  float8: "n / 3.0::float8",
  bool: "n % 2 = 0",
  timestamptz: "'2025-11-02 01:30:00.123-04'::timestamptz + n * interval '1 hour'",
  jsonb: `CASE WHEN n > 1 THEN jsonb_build_object('a', ${AWKWARD}, 'b', 1.5) ELSE 'null' END`,
  bytea: "decode(repeat('00ff5c0a80', (n - 1) * 30000), 'hex')",
};

/** Gives every table, today's or a later one, six rows of awkward values, every enum value, and nulls. */
export async function fillEveryTable(sql: Sql) {
  const waiting = await tableNames(sql);
  for (let table, tries = 0; (table = waiting.shift()); tries++) {
    const { rows } = await sql.query(
      `SELECT column_name AS name, udt_name AS type, is_nullable = 'YES' AS optional FROM information_schema.columns
       WHERE table_schema = 'public' AND table_name = $1 AND coalesce(column_default, '') NOT LIKE 'nextval%'`,
      [table],
    );
    const values = rows.map(({ type, optional }) => {
      const labels = `enum_range(NULL::"${type}")`;
      const value = VALUES[type] ?? `(${labels})[n % cardinality(${labels}) + 1]`;
      return optional ? `CASE WHEN n <> 2 THEN ${value} END` : value;
    });
    try {
      await sql.query(`INSERT INTO "${table}" (${rows.map(({ name }) => `"${name}"`)})
        SELECT ${values} FROM generate_series(1, 6) AS n ON CONFLICT DO NOTHING`);
    } catch (error) {
      // It points to a table that comes later.
      if (error.code !== "23503" || tries > 500) throw error;
      waiting.push(table);
    }
  }
}

export const checksum = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

export async function unzip(bytes: Buffer) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const entries = new Map<string, Buffer>();
  for await (const entry of zip.eachEntry())
    entries.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  return entries;
}

export const manifestOf = (entries: Map<string, Buffer>) => JSON.parse(String(entries.get("manifest.json")));

/** Changes the manifest and mends its checksum, as another version of the site would have written it. */
export function editManifest(entries: Map<string, Buffer>, edit: (manifest) => unknown) {
  const manifest = manifestOf(entries);
  edit(manifest);
  const text = Buffer.from(JSON.stringify(manifest));
  entries.set("manifest.json", text).set("manifest.sha256", Buffer.from(checksum(text)));
}

export async function writeZip(file: string, entries: Map<string, Buffer>) {
  const zip = new ZipFile();
  for (const [name, bytes] of entries) zip.addBuffer(bytes, name);
  zip.end();
  await writeFile(file, zip.outputStream);
}
