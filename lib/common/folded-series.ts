import { dateFormat } from "./dates";
import { groupBy } from "./group";
import { type Lang, LOCALES } from "./language";
import type { Occurrence } from "./occurrences";
import { dayNumber } from "./recurrence";

/** A line of a list: one date, and the later ones that are folded into it. */
export interface Line {
  first: Occurrence;
  later: Occurrence[];
}

/** All that a line says of its dates. A series that changes "from this date on" gets a second line. */
function likeness({ eventId, part, start, end, cancelled, title, location }: Occurrence): string {
  return JSON.stringify([eventId, part, start.slice(11, 16), end.slice(11, 16), cancelled, title, location]);
}

/** Folds each weekly series into the line of its first date, keeping the order. A changed date has its own line. */
export function foldSeries(occurrences: Occurrence[]): Line[] {
  const series = groupBy(occurrences, (date) => (date.weekly ? [likeness(date)] : []));
  return occurrences.flatMap((date): Line | [] => {
    const dates = (date.weekly && series.get(likeness(date))) || [];
    const [first = date, last = date] = [dates[0], dates[dates.length - 1]];
    // Three days in a row are not "every Friday, Saturday and Sunday".
    if (dayNumber(last.start) - dayNumber(first.start) < 7) return { first: date, later: [] };
    return date === first ? { first, later: dates.slice(1) } : [];
  });
}

export interface RhythmWords {
  /** With # for the weekdays. */
  every: string;
  everyDay: string;
}

/** "Every Monday and Thursday". */
export function rhythmOf({ first, later }: Line, lang: Lang, words: RhythmWords): string {
  const days = [first, ...later].map(({ start }) => new Date(start.slice(0, 10)));
  const format = dateFormat(LOCALES[lang], { weekday: "long", timeZone: "UTC" });
  const sinceMonday = (day: Date): number => (day.getUTCDay() + 6) % 7;
  const names = new Set(
    days.sort((a, b) => sinceMonday(a) - sinceMonday(b)).map((day) => format.format(day)),
  );
  return names.size === 7
    ? words.everyDay
    : words.every.replace("#", new Intl.ListFormat(LOCALES[lang]).format(names));
}
