import type { Localized } from "@/lib/common/language";
import { oneLine, shorten } from "@/lib/common/text";
import type { Closed, Site } from "@/lib/features/content/site/schema";
import { proseOf } from "@/lib/services/plain-text";

/** How much of a statement is looked through. */
const READ = 6000;
const ASKING =
  /\b(?:we\b[^.!?]{0,60}?\b(?:ask|demand|urge|request|call (?:on|upon|for))|pedimos|exigimos|solicitamos|instamos|demandamos|reclamamos)\b/i;

/** A statement from the sentence that first asks for something to that paragraph's end, or else its opening. */
export function demandOf(markdown: string): string {
  const paragraphs = proseOf(markdown.slice(0, READ))
    .split(/\n{2,}/)
    .map(oneLine)
    .filter(Boolean);
  const place = paragraphs.findIndex((paragraph) => ASKING.test(paragraph));
  const [paragraph = "", ...rest] = paragraphs.slice(Math.max(place, 0));
  if (place < 0) return [paragraph, ...rest].join(" ");
  const sentence = new Intl.Segmenter("en", { granularity: "sentence" })
    .segment(paragraph)
    .containing(paragraph.search(ASKING));
  const demand = paragraph.slice(sentence?.index);
  // "We ask for:" is followed by its list.
  return demand.endsWith(":") ? `${demand} ${rest.join(" · ")}`.trim() : demand;
}

/** The family's own description of the page, or else what its statement asks for. Empty without a statement. */
export function demandOn({ text }: Pick<Site, "text">): Localized {
  const [statement, own] = [text("petition"), text("description.petition")];
  return statement.text && own.text ? own : { ...statement, text: demandOf(statement.text) };
}

/** How the family's closing words begin, as plain text. */
export function closingLine({ text: { text, lang } }: Closed, limit: number): Localized {
  // A heading or an item has no stop to part it from what follows.
  const words = proseOf(text.slice(0, READ)).replace(/([\p{L}\p{N}])\n{2,}/gu, "$1 · ");
  return { lang, text: shorten(oneLine(words), limit) };
}

/** What still reads as a headline on a phone. */
const HEADLINE = 240;

/** The demand as a page leads with it: in whole sentences, if the first is short enough. */
export function leadingDemand(site: Pick<Site, "text">): Localized | null {
  const { text, lang } = demandOn(site);
  const cut = new Intl.Segmenter(lang, { granularity: "sentence" }).segment(text).containing(HEADLINE);
  // "Sen." and "Dr." pass for the end of a sentence, so a short beginning is not trusted.
  const whole = cut && cut.index > HEADLINE / 3 ? text.slice(0, cut.index).trimEnd() : text;
  return text ? { lang, text: shorten(whole, HEADLINE) } : null;
}
