import { fold } from "@/lib/common/text";
import { query } from "@/lib/server/sql";

/** One word of a search, with every form that it finds. */
export interface Term {
  forms: string[];
  /** A word this long also finds those that it begins: "train" finds "training". */
  start?: string;
}

const SHORTEST_START = 5;

/** How a singular and its plural end, in English or in Spanish. */
const ENDINGS = [
  ["", "s"],
  ["", "es"],
  ["z", "ces"],
  ["y", "ies"],
  ["fe", "ves"],
  ["f", "ves"],
  ["is", "es"],
  ["man", "men"],
  ["child", "children"],
  ["person", "people"],
] as const;

export function termFor(word: string): Term {
  const forms = ENDINGS.flatMap(([one, many]) => [
    word.endsWith(one) && word.slice(0, word.length - one.length) + many,
    word.endsWith(many) && word.slice(0, -many.length) + one,
  ]).filter((form) => typeof form === "string");
  const inflects = /^[a-z]{3,}$/.test(word);
  return {
    forms: [word, ...(inflects ? forms.filter(({ length }) => length > 2) : [])],
    start: inflects && word.length >= SHORTEST_START ? word : undefined,
  };
}

/** The words as the index has them. Those like "the" and "de" count only when there are no others. */
export async function readTerms(search: string): Promise<Term[]> {
  const words = await query<{ word: string; common: boolean }>`
    SELECT word, '{}' IN (ts_lexize('english_stem', word), ts_lexize('spanish_stem', word)) AS common
    FROM unnest(tsvector_to_array(search_words('', '', ${search}::text))) AS word`;
  const telling = words.filter(({ common }) => !common);
  return (telling.length > 0 ? telling : words).map(({ word }) => termFor(word));
}

/** A `tsquery` for all the terms. A word has only letters and digits, so it needs no escaping. */
export function toQuery(terms: Term[], inTitle = false): string {
  const lexeme = (word: string): string => `'${inTitle ? "^" : ""}${word}'`;
  const any = ({ forms, start }: Term): string[] => [
    ...forms.map(lexeme),
    ...(start ? [`${lexeme(start)}:*`] : []),
  ];
  return terms.map((term) => `(${any(term).join(" | ")})`).join(" & ");
}

/** Gives the place among the terms of each that finds a word of a text. */
export function matcher(terms: Term[]): (word: string) => number[] {
  const folded = terms.map(({ forms, start }) => ({ forms: forms.map(fold), start }));
  return (typed) => {
    const word = fold(typed.replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
    return folded.flatMap(({ forms, start }, place) =>
      forms.includes(word) || (start && word.startsWith(start)) ? place : [],
    );
  };
}
