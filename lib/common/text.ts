export function graphemes(text: string): string[] {
  // Firefox has it from 125.
  if (!Intl.Segmenter) return Array.from(text);
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Cuts between graphemes and ends with "...", so that `measure` of the result is within the limit. */
export function shorten(
  text: string,
  limit: number,
  measure: (text: string) => number = (part) => graphemes(part).length,
): string {
  if (measure(text) <= limit) return text;
  const parts = graphemes(text);
  const cutAt = (count: number): string => `${parts.slice(0, count).join("").trimEnd()}...`;
  if (measure(cutAt(0)) > limit) return "";
  let fits = 0;
  let tooLong = parts.length;
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (measure(cutAt(middle)) <= limit) fits = middle;
    else tooLong = middle;
  }
  return cutAt(fits);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function fullName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`.trim();
}

/** Lower case without accents, for comparing what people type. */
export function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A name as it stands in an address. */
export function slugify(name: string, withoutLatin = "in-memoriam"): string {
  const words = fold(name)
    .replace(/['’‘]/g, "")
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? withoutLatin;
}

export function wordsOf(text: string): string[] {
  return fold(text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** `shorten`, but between words, unless that would give up more than half. */
export function shortenAtWord(text: string, limit: number): string {
  const short = shorten(text, limit);
  if (short === text) return text;
  const kept = short.slice(0, -3);
  const end = /\s/.test(text.charAt(kept.length)) ? kept.length : kept.search(/\s\S*$/);
  return `${(end > kept.length / 2 ? kept.slice(0, end) : kept).replace(/[\s.,;:]+$/, "")}…`;
}
