import { setTimeout as sleep } from "node:timers/promises";
import { revalidatePath } from "next/cache";
import { after } from "next/server";
import { processWide } from "./process-wide";

const remembered = processWide(
  "remembered",
  () => new Map<string, { until: number; value: Promise<unknown> }>(),
);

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
  // A page that was being drawn during the change is stored after it, and would pass for fresh.
  after(async () => {
    await sleep(1500);
    revalidatePath("/", "layout");
  });
}
