import pg from "pg";
import type { Sql } from "@/lib/server/long-transaction";
import { LEDGER } from "@/lib/server/migrate";

/** What belongs to the host rather than the site. A restore leaves these rows as it finds them. */
export const OF_THE_HOST = ["Secret", "Milestone", "Finding", "RecoveryKey", "OffsiteStore", "Recovery"];

/** Also sign-ins, and what is only good for hours. Every other table is backed up without being named anywhere. */
const LEFT_OUT = [
  ...OF_THE_HOST,
  "OffsiteFile",
  "SignIn",
  "PushDevice",
  "PushTopic",
  "PasskeyChallenge",
  "RateLimit",
  "MailPause",
  "SpentCaptcha",
  "Submission",
  // UploadPiece's former name, which it has while an older backup is loaded.
  "ImportPiece",
  "UploadPiece",
  "RecoveryPiece",
  "Visitor",
  "VisitSalt",
];

export interface Table {
  name: string;
  columns: { name: string; binary: boolean }[];
}

export const quoted = (name: string): string => pg.escapeIdentifier(name);

/** Holds for a row `o` of a system catalog that is in the site's schema and not part of an extension. */
export function isOurs(catalog: "pg_class" | "pg_type" | "pg_proc"): string {
  const prefix = { pg_class: "rel", pg_type: "typ", pg_proc: "pro" }[catalog];
  return `o.${prefix}namespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND pg_has_role(o.${prefix}owner, 'USAGE')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = '${catalog}'::regclass AND objid = o.oid AND deptype = 'e')`;
}

export async function allTables(sql: Sql): Promise<Table[]> {
  const { rows } = await sql.query<Table>(
    `SELECT o.relname AS name,
       json_agg(json_build_object('name', attname, 'binary', atttypid = 'bytea'::regtype) ORDER BY attnum) AS columns
     FROM pg_class o JOIN pg_attribute ON attrelid = o.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     WHERE o.relkind = 'r' AND ${isOurs("pg_class")} GROUP BY o.relname ORDER BY o.relname`,
  );
  return rows;
}

export async function keptTables(sql: Sql): Promise<Table[]> {
  return (await allTables(sql)).filter(({ name }) => name !== LEDGER && !LEFT_OUT.includes(name));
}

/** `last` is null for one that has given no number yet. */
export async function listSequences(sql: Sql): Promise<{ name: string; last: string | null }[]> {
  const { rows } = await sql.query<{ name: string; last: string | null }>(
    `SELECT o.relname AS name, pg_sequence_last_value(o.oid)::text AS last
     FROM pg_class o WHERE o.relkind = 'S' AND ${isOurs("pg_class")} ORDER BY o.relname`,
  );
  return rows;
}
