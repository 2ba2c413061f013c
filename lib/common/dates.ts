import { DAY } from "./durations";
import { type Lang, LOCALES } from "./language";

const formats = new Map<string, Intl.DateTimeFormat>();

/** Each is made once: making one takes far longer than using it, and holds memory that is freed late. */
export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

/** A calendar day, given as YYYY-MM-DD, in words. */
export function formatDay(day: string, lang: Lang): string {
  return dateFormat(LOCALES[lang], { dateStyle: "long", timeZone: "UTC" }).format(new Date(day));
}

export function formatDateTime(instant: string | Date, lang: Lang, timeZone: string): string {
  return dateFormat(LOCALES[lang], { dateStyle: "long", timeStyle: "short", timeZone }).format(
    new Date(instant),
  );
}

/** The YYYY-MM-DD that an instant falls on in a zone. */
export function dayIn(timeZone: string, instant: number | Date): string {
  const format = dateFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  return format.format(instant).replace(/(\d+)\/(\d+)\/(\d+)/, "$3-$1-$2");
}

/** Calendar days from one YYYY-MM-DD to another. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** Whether a typed date, YYYY-MM-DD with or without a time, is more likely a slip of the finger than meant. */
export function isOddYear(date: string): boolean {
  const ahead = parseInt(date) - new Date().getFullYear();
  return ahead > 10 || ahead < -100;
}
