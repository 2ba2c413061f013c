import { crc32 } from "node:zlib";
import { isbot } from "isbot";
import { LRUCache } from "lru-cache";
import type { Source } from "@/lib/common/visit-sources";
import { getToday } from "@/lib/features/content/site/queries";
import { remember } from "@/lib/server/cache";
import { db, transaction } from "@/lib/server/db";
import { digest, newKey } from "@/lib/server/keys";
import { expiring, type Lifecycle, PERMANENT } from "@/lib/server/lifecycle";
import { processWide } from "@/lib/server/process-wide";
import { getStoredTotals } from "./queries";
import type { VisitTotals } from "./schema";

/** Browsers are sorted into this many kinds, so that one address is at most so many visitors in a day. */
const BROWSER_KINDS = 256;
/** While the database is away, further visitors count only as views. */
const MOST_UNSAVED = 100_000;

interface Tally {
  views: number;
  /** Of visitors who are new to this server: those whose first page named a source, and the rest. */
  hashes: { sourced: string[]; direct: string[] };
  sources: Map<Source, number>;
}

const emptyTally = (): Tally => ({ views: 0, hashes: { sourced: [], direct: [] }, sources: new Map() });
const visitorsIn = ({ hashes }: Tally): number => hashes.sourced.length + hashes.direct.length;

/** Views are tallied in memory and written by `saveVisits`, so that a view costs no write. */
const memory = processWide("visits", () => ({
  unsaved: new Map<string, Tally>(),
  /** With the sources that each came from, so that a reload is no second visit. No visitor's source is stored. */
  seen: new LRUCache<string, Source[]>({ max: 50_000 }),
  /** What the database held when last asked, plus what this server has counted since. */
  totals: undefined as Promise<VisitTotals> | undefined,
}));

type RequestHeaders = Pick<Headers, "get">;

function isPerson(headers: RequestHeaders): boolean {
  const agent = headers.get("user-agent");
  const purpose = headers.get("sec-purpose") ?? headers.get("purpose") ?? headers.get("x-moz") ?? "";
  return agent !== null && !isbot(agent) && !/prefetch|prerender|preview/i.test(purpose);
}

async function today(): Promise<string> {
  return await getToday();
}

/** The first server to ask makes the day's salt, and all use that one. */
async function saltOfToday(): Promise<{ day: string; salt: string }> {
  const day = await today();
  await db().visitSalt.createMany({ data: { day, salt: newKey() }, skipDuplicates: true });
  return db().visitSalt.findUniqueOrThrow({ where: { day } });
}

function addUnsaved(day: string, { views, hashes, sources }: Tally): void {
  const tally = memory.unsaved.get(day) ?? emptyTally();
  tally.views += views;
  for (const kind of ["sourced", "direct"] as const)
    for (const hash of hashes[kind].slice(0, MOST_UNSAVED - visitorsIn(tally))) tally.hashes[kind].push(hash);
  for (const [source, visits] of sources)
    tally.sources.set(source, (tally.sources.get(source) ?? 0) + visits);
  memory.unsaved.set(day, tally);
}

/** Counts a page view, unless a bot or a prefetch made it, and returns the totals. */
export async function countVisit(
  headers: RequestHeaders,
  address: string,
  from?: Source,
): Promise<VisitTotals> {
  const { day, salt } = await remember("visit salt", 60, saltOfToday);
  const totals = await (memory.totals ??= readTotals());
  if (isPerson(headers)) {
    const kind = crc32(headers.get("user-agent") ?? "") % BROWSER_KINDS;
    const hash = digest(`${salt} ${address} ${kind}`).slice(0, 24);
    const [before, tally] = [memory.seen.get(hash), { ...emptyTally(), views: 1 }];
    const source = from && !before?.includes(from) ? [from] : [];
    memory.seen.set(hash, [...(before ?? []), ...source]);
    if (!before) tally.hashes[from ? "sourced" : "direct"].push(hash);
    for (const each of source) tally.sources.set(each, 1);
    addUnsaved(day, tally);
    totals.views += 1;
    totals.count += visitorsIn(tally);
  }
  return { ...totals };
}

async function readTotals(): Promise<VisitTotals> {
  const totals = await getStoredTotals().catch((error: unknown) => {
    memory.totals = undefined;
    throw error;
  });
  for (const tally of memory.unsaved.values()) {
    totals.views += tally.views;
    totals.count += visitorsIn(tally);
  }
  return totals;
}

export async function saveVisits(): Promise<void> {
  for (const [day, tally] of [...memory.unsaved]) {
    memory.unsaved.delete(day);
    await saveTally(day, tally).catch((error: unknown) => {
      addUnsaved(day, tally);
      throw error;
    });
  }
  memory.totals = undefined;
}

/** Says how many of them no server had seen that day. */
function addVisitors(day: string, hashes: string[]): Promise<number> {
  return db().$executeRaw`
    INSERT INTO "Visitor" (day, hash)
    SELECT day, unnest(${hashes}::text[]) FROM "VisitSalt" WHERE day = ${day}
    ON CONFLICT DO NOTHING`;
}

function saveTally(day: string, { views, hashes, sources }: Tally): Promise<void> {
  return transaction(async () => {
    // This locks the day first, so that two servers never wait for each other's visitors.
    await db().visitDay.upsert({
      where: { day },
      create: { day, views },
      update: { views: { increment: views } },
    });
    const [sourced, direct] = [await addVisitors(day, hashes.sourced), await addVisitors(day, hashes.direct)];
    await db().visitDay.update({ where: { day }, data: { visitors: { increment: sourced + direct } } });
    await db().$executeRaw`
      INSERT INTO "VisitSource" (day, source, visits)
      SELECT ${day}, key, value::int FROM json_each_text(${JSON.stringify({ ...Object.fromEntries(sources), direct })}::json)
      WHERE value <> '0'
      ON CONFLICT (day, source) DO UPDATE SET visits = "VisitSource".visits + excluded.visits`;
  });
}

/** Without its salt, nobody can tell who a day's visitors were. */
export async function purgeVisitors(): Promise<void> {
  await db().visitSalt.deleteMany({ where: { day: { lt: await today() } } });
}

export const lifecycle: Lifecycle = {
  tables: {
    VisitDay: PERMANENT,
    VisitSource: PERMANENT,
    VisitSalt: expiring("purge visitors", 600, purgeVisitors),
    Visitor: { erase: "holds no supporter", purge: { with: "VisitSalt" } },
  },
  jobs: [{ name: "save visits", everySeconds: 0, run: saveVisits }],
};
