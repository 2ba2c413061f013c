import { DateTime } from "luxon";

const WRITTEN_OUT = ["LLLL d, yyyy", "LLL d, yyyy", "d LLLL yyyy", "yyyy/M/d"].flatMap((day) =>
  ["", " h:mm a", ", h:mm a", " H:mm", " H:mm:ss"].map((time) => day + time),
);
const HAS_ZONE = /:\d\d(?:\.\d+)? ?(?:[+-]\d\d|Z|UT|GMT|[ECMP][SD]T)/i;
const SAME_DAY_HOURS = 36;

interface Reading {
  time: DateTime;
  /** Whether it names its own zone. */
  exact: boolean;
}

const isPlausible = (time: DateTime): boolean =>
  time.isValid && time.year >= 1900 && time.year < 2200 && time.toMillis() !== 0;

/** Never "4/6/2016", which is April in one country and June in another. */
function readWritten(text: string, zone: string): Reading[] {
  const iso = text
    .replace(/^(\d{4}-\d\d-\d\d) (?=\d)/, "$1T")
    .replace(/ ?(?:UTC|GMT)$/, "Z")
    .replace(/ ?(?:UTC|GMT)?(?=[+-]\d\d:?\d\d$)/, "");
  const options = { zone, locale: "en-US" };
  const time = /^\d{4}-?\d\d-?\d\d(?:T|$)/.test(iso)
    ? DateTime.fromISO(iso, options)
    : [
        DateTime.fromRFC2822(text, options),
        ...WRITTEN_OUT.map((format) => DateTime.fromFormat(text, format, options)),
      ].find(isPlausible);
  return time && isPlausible(time) ? [{ time, exact: HAS_ZONE.test(text) }] : [];
}

function readUnix(text: string): Reading[] {
  if (!/^1\d{9}(?:\d{3})?$/.test(text)) return [];
  return [{ time: DateTime.fromMillis(Number(text.padEnd(13, "0"))), exact: true }];
}

/**
 * The first usable date of those that a page gives. One without a zone yields to an exact one of about the
 * same day, and is otherwise read in `zone`.
 */
export function choosePublished(candidates: string[], zone: string): Date | null {
  const texts = candidates.slice(0, 40).map((text) => text.trim().slice(0, 80));
  const readings = [...texts.flatMap((text) => readWritten(text, zone)), ...texts.flatMap(readUnix)];
  const [first] = readings;
  if (!first) return null;
  const exact = readings.find(
    ({ time, exact }) => exact && Math.abs(time.diff(first.time).as("hours")) < SAME_DAY_HOURS,
  );
  return (exact ?? first).time.toJSDate();
}
