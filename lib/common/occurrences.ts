import { dateFormat } from "./dates";
import { type Bilingual, type Lang, LOCALES, localize, type Localized } from "./language";
import { addDays } from "./recurrence";

/** ISO 8601 with an offset; or two dates, the end exclusive, for something that lasts all day. */
export interface Times {
  start: string;
  end: string;
}

/** One date of an event, with its times in the site's zone. */
export interface Occurrence extends Times {
  /** Survives a move, a second import, and a change to the series' time of day. */
  id: string;
  eventId: string;
  repeats: boolean;
  /** One of a series that comes round every week, with no change of its own. */
  weekly: boolean;
  /** How often its series had changed its days or hours by then, if ever. */
  part?: number;
  cancelled: boolean;
  pinned: boolean;
  title: Bilingual;
  description: Bilingual;
  location: string;
  picture: { name: string; width: number; height: number; alt: Bilingual } | null;
  /** Rises with every change to the event. */
  sequence: number;
  updatedAt: string;
}

/** An occurrence as GET /api/calendar/events gives it. */
export type ListedOccurrence = Pick<
  Occurrence,
  "id" | "start" | "end" | "location" | "repeats" | "weekly" | "part" | "pinned" | "picture" | "sequence"
> &
  Bilingual<{ title: string; description: string; x_media: string }> & {
    event_id: string;
    all_day: boolean;
    status: "confirmed" | "cancelled";
    updated_at: string;
  };

export function isAllDay({ start }: Pick<Times, "start">): boolean {
  return start.length === 10;
}

/** The last day that it takes up. What ends at midnight takes up nothing of the day that begins then. */
export function lastDayOf({ start, end }: Times): string {
  const day = end.slice(0, 10);
  const endsAsDayBegins = isAllDay({ start }) || end.slice(11, 16) === "00:00";
  return endsAsDayBegins && day > start.slice(0, 10) ? addDays(day, -1) : day;
}

export function toListed(occurrence: Occurrence): ListedOccurrence {
  const { eventId, cancelled, title, description, updatedAt, ...same } = occurrence;
  const x_media = same.picture?.name ?? "";
  return {
    ...same,
    event_id: eventId,
    all_day: isAllDay(same),
    status: cancelled ? "cancelled" : "confirmed",
    updated_at: updatedAt,
    en: { title: title.en, description: description.en, x_media },
    es: { title: title.es, description: description.es, x_media },
  };
}

export function fromListed({ en, es, event_id, status, updated_at, ...same }: ListedOccurrence): Occurrence {
  return {
    ...same,
    eventId: event_id,
    cancelled: status === "cancelled",
    updatedAt: updated_at,
    title: { en: en.title, es: es.title },
    description: { en: en.description, es: es.description },
  };
}

export interface TitleWords {
  untitled: string;
  cancelled: string;
}

/** The title in this language, else in the other, else "Event". It says so when it is cancelled. */
export function titleOf(
  { title, cancelled }: Pick<Occurrence, "title" | "cancelled">,
  lang: Lang,
  words: TitleWords,
): Localized {
  const found = localize(lang, title);
  const text = found.text || words.untitled;
  return { text: cancelled ? `${words.cancelled}: ${text}` : text, lang: found.lang };
}

const STYLES = {
  day: { weekday: "short", month: "short", day: "numeric", year: "numeric" },
  clock: { hour: "numeric", minute: "2-digit" },
} as const;

/** Words the wall clock as it is written, so that the reader's own zone plays no part. */
function word(time: string, style: keyof typeof STYLES, lang: Lang): string {
  const format = dateFormat(LOCALES[lang], { ...STYLES[style], timeZone: "UTC" });
  const text = format.format(new Date(time.length === 10 ? time : `${time.slice(0, 19)}Z`));
  return text.replace(/\s/g, " ").replace(/^(\p{L}+\.?),/u, "$1");
}

/** "Tue Sep 3, 2024 @ 5:00 PM - 6:00 PM". */
export function formatWhen({ start, end }: Times, lang: Lang): string {
  const day = (time: string): string => word(time, "day", lang);
  const clock = (time: string): string => word(time, "clock", lang);
  const last = lastDayOf({ start, end });
  const oneDay = start.startsWith(last);
  if (isAllDay({ start })) return oneDay ? day(start) : `${day(start)} - ${day(last)}`;
  const begins = `${day(start)} @ ${clock(start)}`;
  if (end === start) return begins;
  return oneDay ? `${begins} - ${clock(end)}` : `${begins} - ${day(end)} @ ${clock(end)}`;
}

/** "Eastern Time". */
export function zoneName(timeZone: string, lang: Lang): string {
  try {
    const format = dateFormat(LOCALES[lang], { timeZone, timeZoneName: "longGeneric" });
    return format.formatToParts().find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
  } catch {
    // iOS has "longGeneric" from 15.4.
    return timeZone;
  }
}
