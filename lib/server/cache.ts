import { setTimeout as sleep } from "node:timers/promises";
import { revalidatePath } from "next/cache";
import { after } from "next/server";
import { processWide } from "./process-wide";

const remembered = processWide(
  "remembered",
  () => new Map<string, { until: number; value: Promise<unknown> }>(),
);

const listeners = processWide("expiry listeners", () => new Set<() => void>());

/** For a cache in front of Next's, which must forget whatever Next's does. */
export function onPagesExpired(forget: () => void): void {
  listeners.add(forget);
}

function tellListeners(): void {
  for (const forget of listeners) forget();
}

/** Keeps one of a few small values for some seconds, or until public content changes on this server. */
export function remember<T>(name: string, seconds: number, read: () => Promise<T>): Promise<T> {
  const kept = remembered.get(name);
  if (kept && kept.until > Date.now()) return kept.value as Promise<T>;
  const value = read();
  remembered.set(name, { until: Date.now() + seconds * 1000, value });
  value.catch(() => remembered.delete(name));
  return value;
}

/**
 * Expires every cached page. Only admins' changes do this, and a page costs little to redraw, so nothing
 * tracks which page showed what, and no page can be forgotten.
 */
export function expirePublicPages(): void {
  remembered.clear();
  revalidatePath("/", "layout");
  tellListeners();
  after(async () => {
    // Next expires its pages only as it answers, and may have handed out an old one until now.
    tellListeners();
    // A page that was being drawn during the change is stored after it, and would pass for fresh.
    await sleep(1500);
    revalidatePath("/", "layout");
    tellListeners();
  });
}
