import { setTimeout as sleep } from "node:timers/promises";
import { DateTime } from "luxon";
import { MINUTE } from "@/lib/common/durations";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { translator } from "@/lib/i18n/messages";
import { mayOpen } from "@/lib/i18n/may-open";
import { db } from "@/lib/server/db";
import { onVercel } from "@/lib/server/env";
import { processWide } from "@/lib/server/process-wide";
import { push } from "./push";
import { type TopicName, TOPICS } from "./topics";

/** In the site's zone. */
const WAKING_HOURS = { from: 8, until: 21 };
const RETRY_MILLISECONDS = 5 * MINUTE;

/** Tells each device what is new to it, unless it is night or it was told lately. */
export async function notify(): Promise<void> {
  const now = new Date();
  const due = await db().pushTopic.findMany({
    where: { dueAt: { lte: now }, device: { signIn: { expiresAt: { gt: now } } } },
    include: {
      device: { include: { signIn: { select: { user: { select: { role: true, language: true } } } } } },
    },
  });
  if (due.length === 0) return;
  const { hour } = DateTime.fromJSDate(now, { zone: await getTimeZone() });
  if (hour < WAKING_HOURS.from || hour >= WAKING_HOURS.until) return;

  const putOff = (milliseconds: number): Date => new Date(now.getTime() + milliseconds);
  // Side by side, so that a slow push service holds up no other.
  await Promise.all(
    due.map(async ({ device, ...row }) => {
      const [name, { role, language: lang }] = [row.name as TopicName, device.signIn.user];
      const { route, milliseconds, find } = TOPICS[name];
      const news = mayOpen(role, route) && (await find(row.told));
      if (!news) return;
      // Of several servers, one finds the row as it read it. After a failure or a crash it is soon due again.
      const dueAt = putOff(RETRY_MILLISECONDS);
      if ((await db().pushTopic.updateMany({ where: row, data: { dueAt } })).count === 0) return;
      const body = translator(lang)(`phone.notices.${name}`, { count: news.count });
      if ((await push(device, { lang, body, route })) !== "sent") return;
      await db().pushTopic.updateMany({
        where: { ...row, dueAt },
        data: { told: news.newest, dueAt: putOff(milliseconds) },
      });
    }),
  );
}

const GATHER_MILLISECONDS = 3000;
const round = processWide("notifications", () => ({ planned: false }));

/**
 * The `afterwards` of a visitor's form. A Node host leaves notifying to its timer. Vercel has none, so there the
 * posts of a few seconds share one round.
 */
export function thenNotify(work?: () => Promise<unknown>): typeof work {
  if (!onVercel()) return work;
  async function notifySoon(): Promise<void> {
    if (round.planned) return;
    round.planned = true;
    await sleep(GATHER_MILLISECONDS);
    round.planned = false;
    await notify();
  }
  return () => Promise.all([work?.(), notifySoon()]);
}
