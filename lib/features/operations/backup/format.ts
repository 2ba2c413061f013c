import { createHash } from "node:crypto";
import { z } from "zod";

// docs/backup.md describes the file. Every later version must go on reading every format.

export const FORMAT = 1;

/** The first entry, so that even a file that was cut off can be told from a stranger. */
export const MARKER = "PRESENTE-BACKUP.txt";
export const MANIFEST = "manifest.json";
export const MANIFEST_CHECKSUM = "manifest.sha256";
export const FILES = "files/";

export const tableEntry = (name: string): string => `tables/${encodeURIComponent(name)}.jsonl`;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  /** Earlier versions did not note it. */
  siteUrl: z.string().optional(),
  migrations: z.array(z.string()).min(1),
  tables: z.array(
    z.object({
      name: z.string(),
      columns: z.array(z.string()),
      binary: z.array(z.string()).optional(),
      rows: z.int(),
      sha256: z.string(),
    }),
  ),
  sequences: z.array(z.object({ name: z.string(), last: z.string().regex(/^-?\d+$/) })),
});
export type Manifest = z.infer<typeof manifestSchema>;
export type SavedTable = Manifest["tables"][number];

/** Each value is PostgreSQL's own text for it. A binary value is the checksum of its entry under `files/`. */
export type Row = (string | null)[];

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
