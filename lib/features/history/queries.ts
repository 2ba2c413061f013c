import { db } from "@/lib/server/db";
import type { Change } from "@/lib/server/generated/client";
import type { ShownRevision } from "./schema";

const PAGE_SIZE = 50;

/** Newest first. */
export async function listRevisions<Values>(subject: string): Promise<ShownRevision<Values>[]> {
  const rows = await db().revision.findMany({ where: { subject }, orderBy: { version: "desc" } });
  return rows.map(({ values, ...row }) => ({ ...row, values: values as Values }));
}

export async function listChanges(before?: number): Promise<{ changes: Change[]; next?: number }> {
  const rows = await db().change.findMany({
    where: { serial: { lt: before } },
    orderBy: { serial: "desc" },
    take: PAGE_SIZE + 1,
  });
  return { changes: rows.slice(0, PAGE_SIZE), next: rows[PAGE_SIZE] && rows[PAGE_SIZE - 1]?.serial };
}
