import { createParser } from "@/lib/common/markdown/parser";
import { oneLine } from "@/lib/common/text";
import type { Mark, Result } from "./schema";
import { matcher, type Term } from "./terms";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Default_Ignorable_Code_Point}]*/gu;
const AROUND = { before: 60, after: 150 };

const parser = createParser();

/** The words that a page shows of a text: not a link's address, nor what is struck out. */
export function shownWords(markdown: string): string {
  const blocks = parser.parse(markdown, {}).flatMap(({ children }) => {
    let [words, struck] = ["", 0];
    for (const { type, content, nesting } of children ?? []) {
      if (type.startsWith("s_")) struck += nesting;
      else if (type === "text" || type === "code_inline") words += struck > 0 ? " " : content;
      else if (nesting === 0) words += " ";
    }
    return words.trim() || [];
  });
  // A heading or a cell has no full stop to part it from what follows.
  return blocks
    .map((words, place) => (blocks[place + 1] && !/\p{P}$/u.test(words) ? `${words} ·` : words))
    .join(" ");
}

interface Hit {
  mark: Mark;
  terms: number[];
}

function hitsIn(text: string, match: (word: string) => number[]): Hit[] {
  const known = new Map<string, number[]>();
  const hits: Hit[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const terms = known.get(word) ?? match(word);
    known.set(word, terms);
    if (terms.length > 0) hits.push({ mark: [index, index + word.length], terms });
  }
  return hits;
}

const countTerms = (hits: Hit[]): number => new Set(hits.flatMap(({ terms }) => terms)).size;

/** The first hit of those that have the most terms close behind them. */
function bestStart(hits: Hit[]): Mark {
  let best: { mark: Mark; terms: number } = { mark: [0, 0], terms: 0 };
  for (const [place, { mark }] of hits.entries()) {
    const near = hits.slice(place, place + 20).filter((hit) => hit.mark[1] <= mark[0] + AROUND.after);
    if (countTerms(near) > best.terms) best = { mark, terms: countTerms(near) };
  }
  return best.mark;
}

/** Cuts only at a space or at the found word's edge, and so never inside a letter. */
function stretchAround(text: string, [start, end]: Mark): string {
  const [earliest, latest] = [start - AROUND.before, start + AROUND.after];
  const from = earliest <= 0 ? 0 : Math.min(start, text.indexOf(" ", earliest) + 1 || start);
  const to = latest >= text.length ? text.length : Math.max(end, text.lastIndexOf(" ", latest));
  const words = text.slice(from, to).replace(/^· | ·$/g, "");
  return `${from > 0 ? "… " : ""}${words}${to < text.length ? " …" : ""}`;
}

/** Null unless each term is among the words that a visitor sees. The index also holds what a page does not show. */
export function excerptOf(
  terms: Term[],
  words: { title: string; text: string },
): Pick<Result, "title" | "excerpt" | "marks"> | null {
  const [match, title, text] = [matcher(terms), oneLine(words.title), oneLine(words.text)];
  const [inTitle, inText] = [hitsIn(title, match), hitsIn(text, match)];
  if (countTerms([...inTitle, ...inText]) < terms.length) return null;
  const excerpt = stretchAround(text, bestStart(inText));
  const marksOf = (hits: Hit[]): Mark[] => hits.map(({ mark }) => mark);
  return { title, excerpt, marks: { title: marksOf(inTitle), excerpt: marksOf(hitsIn(excerpt, match)) } };
}
