// Which calendar an event came from, and so which events have left it.
import { db } from "@/lib/server/db";
import type { Event } from "@/lib/server/generated/client";
import { digest, newId } from "@/lib/server/keys";
import type { CalendarFile } from "@/lib/services/icalendar/read";
import { firstUid, isSplit, onlyAmends } from "@/lib/services/icalendar/splits";
import { handleOf } from "./verdicts";

function keysIn({ events, skipped }: CalendarFile): string[] {
  // A stretch that cannot be read shows that its series is still there.
  const unread = skipped.flatMap(({ uid }) => (uid ? [uid, firstUid(uid)] : []));
  return [...events.map(({ uid }) => uid), ...unread].map((uid) => digest(uid));
}

/** The UIDs of the split series that were stored, or left out, as events of their own. They stay so. */
export async function splitsThatStandAlone({ events }: CalendarFile): Promise<Set<string>> {
  const uids = events.map(({ uid }) => uid).filter(isSplit);
  if (uids.length === 0) return new Set();
  const where = { importKey: { in: uids.map((uid) => digest(uid)) } };
  const stored = await db().event.findMany({ where, select: { importKey: true } });
  const followed = await db().followedCalendar.findMany({ select: { settled: true } });
  const handles = new Set([
    ...stored.map(({ importKey }) => handleOf(importKey ?? "")),
    ...followed.flatMap(({ settled }) => settled),
  ]);
  return new Set(uids.filter((uid) => handles.has(handleOf(digest(uid)))));
}

/** A file has no address. It is the calendar that most of its events came from, or else the one of its name. */
export async function sourceOfFile(file: CalendarFile): Promise<string> {
  const [known] = await db().$queryRaw<{ source: string }[]>`
    SELECT source FROM "Event"
    WHERE "importKey" = ANY(${keysIn(file)}::text[]) AND source IS NOT NULL
      AND source NOT IN (SELECT id FROM "FollowedCalendar")
    GROUP BY source ORDER BY count(*) DESC, source LIMIT 1`;
  return known?.source ?? `file ${file.name ? digest(file.name) : newId()}`;
}

/** An event stays with a followed calendar that has it already. */
export async function claimEvents(file: CalendarFile, source: string): Promise<void> {
  await db().$executeRaw`
    UPDATE "Event" SET source = ${source}
    WHERE "importKey" = ANY(${keysIn(file)}::text[]) AND source IS DISTINCT FROM ${source}
      AND NOT EXISTS (SELECT FROM "FollowedCalendar" followed WHERE followed.id = source)`;
}

type Left = Omit<Event, "imported"> & { importKey: string };

/** The events on the site that came from this calendar and are no longer in it, latest first. */
export async function listLeft(file: CalendarFile, source: string): Promise<Left[]> {
  // A file of changes or answers alone does not claim to be the whole calendar.
  const whole = file.events.some((event) => !onlyAmends(event));
  if (!whole && (file.events.length > 0 || file.skipped.some(({ reason }) => reason === "reply"))) return [];
  return db().$queryRaw<Left[]>`
    SELECT *, NULL AS imported FROM "Event"
    WHERE source = ${source} AND "deletedAt" IS NULL
      AND "importKey" NOT IN (SELECT unnest(${keysIn(file)}::text[]))
    ORDER BY latest DESC, id`;
}
