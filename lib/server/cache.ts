import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { revalidatePath } from "next/cache";
import { after } from "next/server";
import { FILE_TAG } from "./cache-control";
import { onVercel } from "./env";
import { logError } from "./log";
import { processWide } from "./process-wide";

const generations = processWide("generations", () => ({ current: 0, ofLastRemoval: 0 }));
const caches = processWide("caches of public content", () => new Set<{ clear: () => void }>());

/**
 * Counts the changes to public content on this server. What is cached belongs to the generation in which its
 * reading began, so it cannot pass for fresh after a change, however late it ends.
 */
export function generation(): number {
  return generations.current;
}

/** Whether a change may have taken something away since that generation. */
export function removedSince(began: number): boolean {
  return began < generations.ofLastRemoval;
}

/**
 * Reads again when something was taken away meanwhile. The third reading stands, since a long run of writes
 * would otherwise leave the reader without an answer.
 */
export async function readPastRemovals<T>(read: () => Promise<T>, tries = 3): Promise<T> {
  const began = generation();
  const value = await read();
  return removedSince(began) && tries > 1 ? readPastRemovals(read, tries - 1) : value;
}

/** Empties a cache at every change. One that stores after an `await` needs `generation` in its key instead. */
export function expiringWithPages<Cache extends { clear: () => void }>(cache: Cache): Cache {
  caches.add(cache);
  return cache;
}

const remembered = processWide("remembered", () =>
  expiringWithPages(
    new LRUCache<string, { value: unknown }, () => Promise<unknown>>({
      max: 100,
      ttl: 30_000,
      // The wall clock, since what is kept may belong to a day, and that clock goes on while a machine sleeps.
      perf: { now: () => Date.now() },
      ttlResolution: 0,
      // Whoever asked before a change still gets an answer, which is not kept.
      ignoreFetchAbort: true,
      fetchMethod: async (_name, _stale, { context: read }) => ({ value: await read() }),
    }),
  ),
);

/** Keeps one of a few small values for some seconds, or until public content changes on this server. */
export async function remember<T>(name: string, seconds: number, read: () => Promise<T>): Promise<T> {
  const options = { context: read, ttl: seconds * 1000 };
  return (await readPastRemovals(() => remembered.forceFetch(`${generation()} ${name}`, options))).value as T;
}

/** Twice, since another instance takes a file for public for 5 s more, and may hand it to the CDN again. */
async function dropFilesAtVercel(): Promise<void> {
  const { dangerouslyDeleteByTag } = await import("@vercel/functions");
  for (const wait of [0, 6000]) {
    await sleep(wait);
    await dangerouslyDeleteByTag(FILE_TAG).catch((error: unknown) => logError("CDN not purged", error));
  }
}

/**
 * Begins a new generation. The operation wrapper calls it once a write is stored, and before it answers. Nothing
 * tracks which page showed what, so no page can be forgotten.
 */
export function expirePublicPages({ onlyAdds = false } = {}): void {
  generations.current++;
  if (!onlyAdds) generations.ofLastRemoval = generations.current;
  for (const cache of caches) cache.clear();
  if (!onVercel()) return;
  // Vercel keeps the pages itself and knows no generations. The second expiry is for the renders under way.
  revalidatePath("/", "layout");
  after(() => sleep(1500).then(() => revalidatePath("/", "layout")));
  if (!onlyAdds) after(dropFilesAtVercel());
}
