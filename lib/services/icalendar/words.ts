import { load } from "cheerio/slim";
import { oneLine, shorten } from "@/lib/common/text";
import { type Component, valueOf } from "./components";

export const WORD_LIMITS = { title: 200, location: 300, description: 5000 };
export type Words = Record<keyof typeof WORD_LIMITS, string>;

const MOST_TAGS = 2000;
/** Of a value, so many times its limit is read, since most of it may be markup. */
const READ_TIMES = 6;

const HTML = /<\/?(a|b|br|div|em|font|h\d|html|html-blob|i|li|ol|p|span|strong|table|u|ul)(\s[^<>]*)?\/?>/i;

export function unescaped(value: string): string {
  return value.replace(/\\([\\;,:"nN])/g, (_, mark: string) => (/n/i.test(mark) ? "\n" : mark));
}

/** Google's descriptions are HTML. Line breaks and the links' addresses are kept. */
export function withoutHtml(text: string): string {
  if (!HTML.test(text)) return text;
  const $ = load(text.split("<", MOST_TAGS).join("<"));
  $("script, style, head").remove();
  $("br").replaceWith("\n");
  $("li").prepend("\n- ");
  $("p, div, tr, ul, ol, h1, h2, h3, h4").before("\n").after("\n");
  $("a[href^='http']").each((_, link) => {
    const { href = "" } = link.attribs;
    if (!/^https?:/.test($(link).text().trim())) $(link).append($("<i>").text(` (${href})`));
  });
  return $.root().text();
}

interface Field {
  name: string;
  limit: number;
  tidy: (text: string) => string;
}

const TITLE: Field = { name: "summary", limit: WORD_LIMITS.title, tidy: oneLine };
const LOCATION: Field = {
  name: "location",
  limit: WORD_LIMITS.location,
  tidy: (text) => oneLine(text.replaceAll("\n", ", ")),
};
const DESCRIPTION: Field = {
  name: "description",
  limit: WORD_LIMITS.description,
  tidy: (text) => withoutHtml(text).replace(/\n\s*\n/g, "\n\n"),
};

function tidied(value: string, { limit, tidy }: Field): string {
  return tidy(unescaped(value.slice(0, limit * READ_TIMES)))
    .replace(/(?![\n\t])[\p{Cc}\p{Surrogate}]/gu, "")
    .trim();
}

function read(event: Component, field: Field): string {
  const text = tidied(valueOf(event, field.name), field);
  return shorten(text.slice(0, field.limit + 20), field.limit, (part) => part.length);
}

export function readName(calendar: Component): string {
  return read(calendar, { ...TITLE, name: "x-wr-calname" });
}

export function readWords(event: Component): Words {
  return {
    title: read(event, TITLE),
    location: read(event, LOCATION),
    description: read(event, DESCRIPTION),
  };
}

/** Whether `readWords` leaves some of its words out. */
export function isCut(event: Component): boolean {
  return [TITLE, LOCATION, DESCRIPTION].some((field) => {
    const [value, { limit }] = [valueOf(event, field.name), field];
    if (value.length <= limit) return false;
    const unread = value.length > limit * READ_TIMES || value.split("<").length > MOST_TAGS;
    return unread || tidied(value, field).length > limit;
  });
}
