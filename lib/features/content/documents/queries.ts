import type { z } from "zod";
import type { ShownDocument } from "@/lib/common/embeds";
import type { Lang } from "@/lib/common/language";
import type { PdfReport } from "@/lib/common/pdf-findings";
import type { Stretch } from "@/lib/common/turns";
import { db } from "@/lib/server/db";
import type { Document } from "@/lib/server/generated/client";
import { findPage, findStretch } from "@/lib/server/paging";
import { withoutHiddenSample } from "@/lib/server/sample";
import { matching } from "@/lib/server/search";
import { PUBLISHED, toShownDocument } from "@/lib/services/embeds/documents";
import type { DocumentFields, documentsRequest, ManagedDocument } from "./schema";

export function fieldsOf({
  titleEn,
  titleEs,
  day,
  source,
  transcriptEn,
  transcriptEs,
}: Document): DocumentFields {
  return { title: titleEn, titleEs, date: day, source, transcript: transcriptEn, transcriptEs };
}

const PAGE_SIZE = 30;
const MANAGED_PER_PAGE = 20;
const SEARCHED = ["titleEn", "titleEs", "day", "source"];

/** Even if it was deleted since. */
async function findMark(id?: string): Promise<Document | null> {
  return id ? db().document.findUnique({ where: { id } }) : null;
}

/** For the press page: latest date first, and those without one last. `next` is the following page's `before`. */
export async function listDocuments(
  lang: Lang,
  before?: string,
): Promise<{ documents: ShownDocument[]; next?: string }> {
  const mark = await findMark(before);
  const { rows, last } = await findPage(
    { size: PAGE_SIZE, past: { day: mark?.day, createdAt: mark?.createdAt, id: mark?.id } },
    ({ where, ...page }) =>
      db().document.findMany({ ...page, where: { ...where, ...PUBLISHED, listed: true } }),
  );
  const shown = await withoutHiddenSample(rows);
  return { documents: shown.map((row) => toShownDocument(row, lang)), next: last?.id };
}

/** The `before` of a page that shows a listed one. None when the press page does. */
export async function pageWithDocument({ day, createdAt, id }: Document): Promise<string | undefined> {
  const { rows } = await findPage(
    { size: PAGE_SIZE, past: { day, createdAt, id }, oldestFirst: true },
    ({ where, ...page }) =>
      db().document.findMany({
        ...page,
        where: { ...where, ...PUBLISHED, listed: true },
        select: { id: true },
      }),
  );
  return rows.length < PAGE_SIZE ? undefined : rows[0]?.id;
}

function toManaged(row: Document, lang: Lang): ManagedDocument {
  return {
    ...toShownDocument(row, lang),
    fields: fieldsOf(row),
    listed: row.listed,
    byLink: row.byLink,
    accepted: row.accepted,
    findings: row.findings as PdfReport["findings"],
    unchecked: row.unchecked as PdfReport["unchecked"],
  };
}

/** Recordings too, the last added first. */
export async function listManagedDocuments(lang: Lang): Promise<ManagedDocument[]> {
  const rows = await db().document.findMany({ where: PUBLISHED, orderBy: { createdAt: "desc" } });
  return rows.map((row) => toManaged(row, lang));
}

/** One page of the same. */
export async function findManagedDocuments(
  { from, search, kind }: z.output<typeof documentsRequest>,
  lang: Lang,
): Promise<Stretch<ManagedDocument>> {
  const [start, found] = [await findMark(from), await matching("Document", SEARCHED, search)];
  const { rows, turns } = await findStretch(
    { size: MANAGED_PER_PAGE, from: { createdAt: start?.createdAt, id: start?.id } },
    ({ where, ...page }) =>
      db().document.findMany({ ...page, where: { ...where, ...PUBLISHED, ...found, kind } }),
  );
  return { rows: rows.map((row) => toManaged(row, lang)), turns };
}
