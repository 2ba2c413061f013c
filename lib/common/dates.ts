import { type Lang, LOCALES } from "./language";

/** A calendar day, given as YYYY-MM-DD, in words. */
export function formatDay(day: string, lang: Lang): string {
  return new Intl.DateTimeFormat(LOCALES[lang], { dateStyle: "long", timeZone: "UTC" }).format(new Date(day));
}

export function formatDateTime(instant: string | Date, lang: Lang, timeZone: string): string {
  const format = new Intl.DateTimeFormat(LOCALES[lang], { dateStyle: "long", timeStyle: "short", timeZone });
  return format.format(new Date(instant));
}

/** The YYYY-MM-DD that an instant falls on in a zone. */
export function dayIn(timeZone: string, instant: number | Date): string {
  const format = new Intl.DateTimeFormat("en-US", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  return format.format(instant).replace(/(\d+)\/(\d+)\/(\d+)/, "$3-$1-$2");
}
