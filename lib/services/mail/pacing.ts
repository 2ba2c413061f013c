import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";

/** Circulars stop at this share of the provider's limit. The rest is kept for mail that someone waits for. */
const CIRCULARS_SHARE = 0.8;

export function circularsPerDay(): number {
  return Math.floor(env().MAIL_DAILY_LIMIT * CIRCULARS_SHARE);
}

/** Counts all mail of the last 24 hours, including what another server is sending right now. */
export async function hasRoomForCircular(): Promise<boolean> {
  const counted = await db().mail.count({ where: { countedAt: { gt: new Date(Date.now() - 86_400_000) } } });
  return counted < circularsPerDay();
}
