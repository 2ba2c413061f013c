import { DateTime } from "luxon";
import { isAllDay, type Times } from "./occurrences";
import { addDays, DAY, dayNumber, dayText, repeatDays } from "./recurrence";

/** How a series repeats. Its times are those of the first occurrence, written with the offset of `zone`. */
export interface Schedule extends Times {
  zone: string;
  /** An RRULE without COUNT or UNTIL. Empty for a single event. */
  rule: string;
  /** Empty for an endless series. */
  lastDay: string;
}

/** How one occurrence departs from its schedule. */
export interface Departure extends Partial<Times> {
  /** It exists whether or not the rule falls on its day. */
  extra?: boolean;
  /** The calendar file leaves it out. */
  removed?: boolean;
}

/** The years that the calendar deals in. */
export const YEARS = { first: 1900, last: 2199 };

export function isoText(time: DateTime): string {
  return time.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ", { locale: "en-US" });
}

/** An instant with a zone's offset. A date stays as it is. */
export function inZone(time: string, zone: string): string {
  return time.length === 10 ? time : isoText(DateTime.fromMillis(Date.parse(time), { zone }));
}

/** The instant of a time. A date begins at midnight in `zone`. */
export function instantOf(time: string, zone: string): number {
  return time.length === 10 ? DateTime.fromISO(time, { zone }).toMillis() : Date.parse(time);
}

/** The days between two day numbers, both included, that a schedule falls on. */
export function scheduledDays({ rule, start, lastDay }: Schedule, from: number, to: number): string[] {
  const last = lastDay ? Math.min(to, dayNumber(lastDay)) : to;
  return Array.from(repeatDays(rule, dayNumber(start), from, last), dayText);
}

export function fallsOn(schedule: Schedule, day: string): boolean {
  return scheduledDays(schedule, dayNumber(day), dayNumber(day))[0] === day;
}

/** The same wall-clock time and the same length as the first occurrence, on another day. */
export function timesOn(schedule: Schedule, day: string): Times {
  const { start, end, zone } = schedule;
  if (start.startsWith(day)) return { start, end };
  const length = Date.parse(end) - Date.parse(start);
  if (isAllDay(schedule)) return { start: day, end: addDays(day, length / DAY) };
  const begins = DateTime.fromISO(day + start.slice(10, 19), { zone });
  return { start: isoText(begins), end: isoText(begins.plus(length)) };
}
