import ICAL from "ical.js";
import { DateTime } from "luxon";
import { isAllDay, type Times } from "@/lib/common/occurrences";
import { addDays, isDayRule } from "@/lib/common/recurrence";
import { inZone, isoText, type Schedule, timesOn, YEARS } from "@/lib/common/series";
import { allOf, type Component, type Property, Unreadable, valueOf } from "./components";
import { lastCountedDay, splitRule } from "./rules";
import type { Zones } from "./zones";

type Written = Pick<Property, "value" | "tzid">;

interface Moment {
  /** ISO with the offset of `zone`, or a date. */
  text: string;
  zone: string;
}

function requireSane(time: DateTime): DateTime {
  if (!time.isValid || time.year < YEARS.first || time.year > YEARS.last) throw new Unreadable("dates");
  return time;
}

/** `floating` is the zone of a time that names none. */
export function readMoment({ value, tzid }: Written, zones: Zones, floating = zones.floating): Moment {
  const [, date, clock, utc] = /^(\d{8})(?:T(\d{4}(?:\d\d)?))?(Z)?$/.exec(value.trim().toUpperCase()) ?? [];
  const day = requireSane(DateTime.fromISO(date ?? "", { zone: "UTC" })).toISODate() ?? "";
  if (!clock) return { text: day, zone: floating };
  const zone = utc ? "UTC" : tzid ? zones.named(tzid, day) : floating;
  return { text: isoText(requireSane(DateTime.fromISO(`${date}T${clock}`, { zone }))), zone };
}

/** A date that points into a series (EXDATE, RECURRENCE-ID, UNTIL), in the series' own terms. */
export function readWithin(schedule: Schedule, written: Written, zones: Zones): string {
  const { text, zone } = readMoment(written, zones, schedule.zone);
  if (!isAllDay(schedule)) return inZone(text, schedule.zone);
  // Outlook names a whole day by the instant of its local midnight.
  const converted = zone === "UTC" && !/T(00:00:00|23:59:59)/.test(text);
  return (converted ? inZone(text, zones.home) : text).slice(0, 10);
}

export function endAfter({ text, zone }: Moment, duration: string): string {
  if (!/^[+-]?P[\dWDTHMS]{2,20}$/.test(duration)) throw new Unreadable("dates");
  try {
    const { weeks, days, hours, minutes, seconds, isNegative } = ICAL.Duration.fromString(duration);
    if (isNegative) return text;
    const end = requireSane(DateTime.fromISO(text, { zone }).plus({ weeks, days, hours, minutes, seconds }));
    return isoText(end).slice(0, text.length);
  } catch {
    throw new Unreadable("dates");
  }
}

export function readTimes(event: Component, zones: Zones): Times & { zone: string } {
  const [begins = { value: "" }] = [...allOf(event, "dtstart"), ...allOf(event, "recurrence-id")];
  const [ends] = allOf(event, "dtend");
  const duration = valueOf(event, "duration").toUpperCase();
  const first = readMoment(begins, zones);
  const { text: start, zone } = first;
  const end = ends ? readMoment(ends, zones, zone).text : duration ? endAfter(first, duration) : start;
  const flagged = /^true$/i.test(valueOf(event, "x-microsoft-cdo-alldayevent")) && start.includes("T00:00");
  if (isAllDay({ start }) || flagged) {
    const [day, after] = [start.slice(0, 10), end.slice(0, 10)];
    return { start: day, end: after > day ? after : addDays(day, 1), zone };
  }
  const until = isoText(DateTime.fromISO(end, { zone }));
  return { start, end: Date.parse(until) > Date.parse(start) ? until : start, zone };
}

function lastDayUntil(schedule: Schedule, until: string, zones: Zones): string {
  if (Number(until.slice(0, 4)) > YEARS.last) return "";
  const limit = readWithin(schedule, { value: until }, zones);
  const day = limit.slice(0, 10);
  const missed = limit !== day && Date.parse(timesOn(schedule, day).start) > Date.parse(limit);
  const last = missed ? addDays(day, -1) : day;
  return last > schedule.start ? last : schedule.start.slice(0, 10);
}

export function readSchedule(event: Component, zones: Zones): Schedule {
  const schedule = { ...readTimes(event, zones), rule: "", lastDay: "" };
  const [written, ...others] = new Set(allOf(event, "rrule").map(({ value }) => value));
  if (!written) return schedule;
  const { rule, until, count } = splitRule(written);
  if (!isDayRule(rule) || others.length > 0) throw new Unreadable("rule");
  const ends = [
    until && lastDayUntil(schedule, until, zones),
    Number(count) > 0 && lastCountedDay(rule, schedule.start, Number(count)),
  ];
  return { ...schedule, rule, lastDay: ends.filter(Boolean).sort()[0] || "" };
}
