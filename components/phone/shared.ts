// What another app shared with this one. public/app-worker.js keeps it on the phone, and a form takes it from there.
import { useEffect, useEffectEvent } from "react";
import { DAY } from "@/lib/common/durations";
import { type Shared, sortShared } from "./sort-shared";

const cacheName = "shared";

/** A share's id is its time. */
export async function dropOldShares(): Promise<void> {
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const key of await cache.keys())
    if (Date.now() - Number(key.url.split("/").pop()) > DAY) await cache.delete(key);
}

export async function readShared(id: string): Promise<Shared | undefined> {
  await dropOldShares();
  const kept = await caches.match(`/shared/${id}`, { cacheName });
  return kept && sortShared(await kept.formData());
}

export async function dropShared(id: string): Promise<void> {
  await (await caches.open(cacheName)).delete(`/shared/${id}`);
}

/** For a page that was opened with `#shared=ID`. It is given once, so that Back cannot post it twice. */
export function useShared(receive: (shared: Shared) => void): void {
  const take = useEffectEvent(async (id: string) => {
    const shared = await readShared(id);
    if (!shared) return;
    await dropShared(id);
    receive(shared);
  });
  useEffect(() => {
    const id = /^#shared=(\d+)$/.exec(location.hash)?.[1];
    if (id) void take(id);
  }, []);
}
