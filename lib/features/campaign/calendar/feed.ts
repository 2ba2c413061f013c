import { batchesOf } from "@/lib/common/group";
import { type Lang, localize } from "@/lib/common/language";
import { type Occurrence, titleOf } from "@/lib/common/occurrences";
import { getSite } from "@/lib/features/content/site/queries";
import { messages } from "@/lib/i18n/messages";
import { remember } from "@/lib/server/cache";
import { mapInSlices } from "@/lib/server/slices";
import { type FeedEntry, writeCalendar } from "@/lib/services/icalendar/write";
import { listOccurrences, requireOccurrence } from "./queries";
import { readOccurrenceId } from "./series";

// Not the site's host name, which may change.
const UID_ENDING = "@presente";
const CLOSING = "END:VCALENDAR";
const MOST = { past: 1000, coming: 2000 };

/** The event behind a UID from our own feed. */
export function eventIdInUid(uid: string): string | undefined {
  return uid.endsWith(UID_ENDING) ? readOccurrenceId(uid.slice(0, -UID_ENDING.length))?.eventId : undefined;
}

async function write(occurrences: Occurrence[], lang: Lang, named: boolean): Promise<string> {
  const site = await getSite(lang);
  const words = messages[lang].calendar;
  const toEntry = (occurrence: Occurrence): FeedEntry => ({
    ...occurrence,
    uid: occurrence.id + UID_ENDING,
    // Google shows a cancelled event of a subscription like any other, or not at all.
    title: titleOf(occurrence, lang, words.event).text,
    description: localize(lang, occurrence.description).text,
    url: site.url("standout", occurrence.id),
  });
  // The writer cannot pause, so it gets a few at a time, and their events go into one calendar.
  const events = await mapInSlices(batchesOf(occurrences, 5), (batch) => {
    const text = writeCalendar(batch.map(toEntry));
    return text.slice(text.indexOf("BEGIN:VEVENT"), text.lastIndexOf(CLOSING));
  });
  const empty = writeCalendar([], named ? `${site.name}: ${words.heading}` : undefined);
  const end = empty.lastIndexOf(CLOSING);
  return empty.slice(0, end) + events.join("") + empty.slice(end);
}

async function wholeFeed(lang: Lang): Promise<string> {
  const all = await listOccurrences();
  const past = all.filter(({ start }) => Date.parse(start) < Date.now()).length;
  return write(all.slice(Math.max(0, past - MOST.past), past + MOST.coming), lang, true);
}

/** The feed to subscribe to or, with `id`, one occurrence to add to a calendar. */
export async function feedResponse(lang: Lang, id?: string): Promise<Response> {
  const text = id
    ? await write([await requireOccurrence(id)], lang, false)
    : await remember(`feed ${lang}`, 30, () => wholeFeed(lang));
  return new Response(text, {
    headers: {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": `inline; filename="${id ? "event" : "calendar"}.ics"`,
    },
  });
}
