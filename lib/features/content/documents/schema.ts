import { z } from "zod";
import type { ShownDocument } from "@/lib/common/embeds";
import type { Lang } from "@/lib/common/language";
import type { PdfReport } from "@/lib/common/pdf-findings";
import { oneLine } from "@/lib/common/text";
import { sentAhead } from "@/lib/common/upload-pieces";
import { dayOrNone, listRequest, merging, rowId, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

export const MOST_MEGABYTES = 25;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
/** With room for the form around the file. */
export const UPLOAD_BYTES = MOST_BYTES + 2 ** 18;

const line = (limit: number): z.ZodDefault<z.ZodString> => text(limit).overwrite(oneLine).default("");

/** `title` and `transcript` are the English, or the only ones. */
const fields = z.object({
  title: line(200),
  titleEs: line(200),
  date: dayOrNone().default(""),
  source: line(200),
  transcript: text(20_000).default(""),
  transcriptEs: text(20_000).default(""),
});
export type DocumentFields = z.output<typeof fields>;

/** A missing title is reported once: at the field of the language that was `asked` for first. */
export function documentFormIn(asked: Lang): typeof fields {
  return fields.refine(({ title, titleEs }) => title || titleEs, {
    error: problem("documents.refused.noTitle"),
    path: [asked === "en" ? "title" : "titleEs"],
  });
}
const documentForm = documentFormIn("en");

export const chosenFile = z
  .file(problem("documents.refused.noFile"))
  .max(MOST_BYTES, problem("errors.tooLarge", { size: `${MOST_MEGABYTES} MB` }));

export const documentUpload = documentForm.safeExtend({
  file: z.file(problem("documents.refused.noFile")).optional(),
  listed: z.stringbool().default(false),
  ...sentAhead,
});
export type DocumentUpload = z.output<typeof documentUpload>;

export const documentChange = documentForm.safeExtend({ id: rowId(), ...merging });

export const listingChange = z.object({
  id: rowId(),
  listed: z.boolean().optional(),
  accept: z.boolean().optional(),
});

export const documentsRequest = listRequest.extend({ kind: z.enum(["pdf", "recording"]).optional() });

export const documentFileRequest = z.object({ name: z.string() });

export interface UploadedDocument extends PdfReport {
  id: string;
  url: string;
  listed: boolean;
  /** False while what its check says waits for an editor. Until then it cannot be listed. */
  accepted: boolean;
}

/** As those who manage them see it. */
export interface ManagedDocument extends ShownDocument, UploadedDocument {
  byLink: boolean;
  fields: DocumentFields;
  /** Who can see it and why, in words. */
  visibility?: string;
}
