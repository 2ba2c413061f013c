import { isDeepStrictEqual } from "node:util";
import { eventIdInUid } from "@/lib/features/campaign/calendar/feed";
import { db } from "@/lib/server/db";
import type { Event } from "@/lib/server/generated/client";
import { digest } from "@/lib/server/keys";
import type { FileEvent } from "@/lib/services/icalendar/read";
import type { Revision } from "@/lib/services/icalendar/revisions";
import type { FileSeries } from "@/lib/services/icalendar/series";
import { onlyAmends, piecesOf, updated } from "@/lib/services/icalendar/splits";
import type { Imported } from "./merge";
import type { ImportReport } from "./schema";

/** Others get the database between batches. An import that stops halfway can simply be repeated. */
export const BATCH = 200;

/** What a file has to publish about one event. */
export interface Offer {
  importKey: string;
  handle: string;
  series: FileSeries;
  revision?: Revision;
  /** Whether visitors cannot see it yet. */
  isNew: boolean;
  cut: boolean;
  stored?: { row: Event; imported: Imported };
}

interface Verdicts {
  offers: Offer[];
  /** By their import keys, each with its revision unless the file's is behind. */
  unchanged: Map<string, Revision | undefined>;
  skipped: ImportReport["skipped"];
}

export const HANDLE_LENGTH = 12;

/** A short name for an imported event, since thousands may be chosen in one preview. */
export const handleOf = (importKey: string): string => importKey.slice(0, HANDLE_LENGTH);

/** Compares some of a file's events with those that are stored. */
export async function judge(events: FileEvent[]): Promise<Verdicts> {
  const keys = events.map(({ uid }) => digest(uid));
  const ids = events.flatMap(({ uid }) => eventIdInUid(uid) ?? []);
  const rows = await db().event.findMany({
    where: { OR: [{ importKey: { in: keys } }, { id: { in: ids } }] },
  });
  const { offers, unchanged, skipped }: Verdicts = { offers: [], unchanged: new Map(), skipped: [] };
  for (const event of events) {
    const { uid, series, revision } = event;
    const importKey = digest(uid);
    const names = { importKey, handle: handleOf(importKey), cut: piecesOf(event).some(({ cut }) => cut) };
    const row = rows.find((stored) => stored.importKey === importKey);
    if (!row) {
      if (rows.some(({ id }) => id === eventIdInUid(uid)))
        skipped.push({ title: series.title, reason: "own" });
      else if (piecesOf(event).every(({ callsOff }) => callsOff))
        skipped.push({ title: series.title, reason: "unknown" });
      else offers.push({ ...names, series, revision, isNew: true });
      continue;
    }
    const imported = row.imported as unknown as Imported;
    const { series: file, revision: known, withdrawn } = imported;
    const [now, amend] = [updated(event, file, known), onlyAmends(event)];
    if (!now) {
      skipped.push({ title: series.title, reason: "unknown" });
      continue;
    }
    const same = !row.deletedAt && isDeepStrictEqual(file, now.series);
    if (row.deletedAt && (!withdrawn || amend)) skipped.push({ title: series.title, reason: "deleted" });
    else if (now.older && (amend || !same))
      skipped.push({ title: series.title || file.title, reason: "older" });
    else if (same) unchanged.set(importKey, now.older ? undefined : now.revision);
    else {
      const stored = { row, imported };
      offers.push({ ...names, series: now.series, revision: now.revision, isNew: !!row.deletedAt, stored });
    }
  }
  return { offers, unchanged, skipped };
}
