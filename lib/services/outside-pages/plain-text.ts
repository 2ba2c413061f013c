import { load } from "cheerio";
import { oneLine } from "@/lib/common/text";

const LONGEST = 10_000;

const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z][a-z\d]+);/gi;
const NOT_PROSE = /<(script|style)\b[^]*?<\/\1>|<a\s[^<>]*more[^<>]*>[^<]*<\/a>/gi;
// By name, so that a headline keeps "<Untitled>" and "a < b".
const BLOCK =
  /<\/?(?:p|br|hr|div|li|[uo]l|h[1-6]|blockquote|fig\w+|img|iframe|t[dr]|table)(?:[\s/][^<>]*)?>/gi;
const INLINE = /<\/?(?:a|b|i|u|em|strong|span|font|su[bp]|small|mark|cite|abbr|time|code)(?:\s[^<>]*)?>/gi;

/** One line of text out of a tag's value, in which publishers leave markup and twice-escaped entities. */
export function plainText(value: string): string {
  const text = value
    .slice(0, LONGEST)
    .replace(ENTITY, (entity) => load(entity, null, false).text())
    .replace(NOT_PROSE, " ")
    .replace(BLOCK, " ")
    .replace(INLINE, "");
  return oneLine(text.replace(/(?!\s)[\p{Cc}\p{Surrogate}]/gu, ""));
}
