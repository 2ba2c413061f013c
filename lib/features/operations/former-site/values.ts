// The former site's programmer chose the types, so every value is read for what it can mean.
import { DateTime } from "luxon";
import { YEARS } from "@/lib/common/series";
import { quickZone } from "@/lib/common/zones";
import { text } from "@/lib/i18n/fields";
import { Refusal } from "@/lib/server/refusal";

/** Far above our forms' limits, since what was published there is kept whole. */
const LONGEST = 50_000;
const typed = text(LONGEST);

export function fieldsOf(value: unknown): Record<string, unknown> {
  return value instanceof Object ? (value as Record<string, unknown>) : {};
}

export function asText(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return String(value).toWellFormed().replaceAll("\0", "").trim();
}

export function asWords(value: unknown): string {
  const { data } = typed.safeParse(asText(value));
  if (data === undefined) throw new Refusal(400, "former.problems.tooLong", { values: { limit: LONGEST } });
  return data;
}

/** The fields whose names match, in whatever style, as small letters. MySQL's BIT arrives as `{data: [1]}`. */
export function flagsOf(given: Record<string, unknown>, names: RegExp): string[] {
  return Object.entries(given)
    .filter(([name]) => names.test(name.toLowerCase().replace(/^is|_/g, "")))
    .map(([, value]) =>
      JSON.stringify(fieldsOf(value).data ?? value)
        .replace(/["[\] ]/g, "")
        .toLowerCase(),
    );
}

export interface Clock {
  zone: string;
  /** Set once a time without a zone has been read on this clock. */
  assumed?: boolean;
}

function parseTime(written: string, clock: Clock): DateTime {
  const options = { zone: quickZone(clock.zone) };
  if (/^\d{9,13}(\.\d+)?$/.test(written))
    return DateTime.fromMillis(Math.round(Number(written) * (Number(written) < 1e11 ? 1000 : 1)), options);
  // As JavaScript prints a date.
  if (/ GMT[+-]\d{4} \(/.test(written)) return DateTime.fromMillis(Date.parse(written), options);
  if (!/^\d{4}-?\d\d-?\d\d/.test(written)) return DateTime.fromRFC2822(written, options);
  const iso = written
    .replace(/^([\d-]+) +/, "$1T")
    .replace(/ ?(UTC|GMT)$/, "Z")
    .replace(/ (?=[+-])/, "");
  if (/T[\d:.]+$/.test(iso)) clock.assumed = true;
  return DateTime.fromISO(iso, options);
}

export function asTime(value: unknown, clock: Clock): DateTime<true> {
  const time = parseTime(asText(value), clock);
  if (time.isValid && time.year >= YEARS.first && time.year <= YEARS.last) return time as DateTime<true>;
  throw new Refusal(400, "former.problems.noDate");
}

/** A list that is bare, or wrapped once or twice. */
export function asList(body: unknown, depth = 2): unknown[] | undefined {
  if (Array.isArray(body)) return body;
  if (depth === 0 || fieldsOf(body).success === false) return undefined;
  return Object.values(fieldsOf(body))
    .flatMap((inner) => [asList(inner, depth - 1)].filter((list) => list !== undefined))
    .sort((a, b) => b.length - a.length)[0];
}

export function asSetting(body: unknown): string {
  const { value, setting, data } = fieldsOf(body);
  const inner = value ?? setting ?? data;
  return inner === undefined ? asText(body) : asSetting(inner);
}
