const GAP = "[ \u00a0.\\p{Pd}]";
const NORTH_AMERICAN = `(?:\\+?1${GAP}?)?(?:\\(\\d{3}\\)|\\d{3})(?:/|${GAP}{0,3})\\d{3}${GAP}{0,3}\\d{4}`;
const WITH_COUNTRY = `\\+\\d{1,3}${GAP}?(?:\\(\\d{1,4}\\)${GAP}?)?\\d{1,4}(?:${GAP}?\\d{2,4}){2,4}`;
const LOCAL = "[2-9]\\d{2}[.\\p{Pd}]\\d{4}";
const EXTENSION = "(?:x|#|ext(?:ensi[oó]n)?|anexo)[.:]? ?\\d{1,6}";
const PHONE = new RegExp(
  `(^|[^\\d+])((?:${NORTH_AMERICAN}|${WITH_COUNTRY}|${LOCAL})(?:,? ?${EXTENSION}| ?\\(${EXTENSION}\\))?)(?!\\d)`,
  "giu",
);

/** A text in pieces, of which every second one is a phone number. */
export function splitAtPhones(text: string): string[] {
  const pieces: string[] = [];
  let done = 0;
  for (const { index, 1: before = "", 2: phone = "" } of text.matchAll(PHONE)) {
    pieces.push(text.slice(done, index + before.length), phone);
    done = index + before.length + phone.length;
  }
  return [...pieces, text.slice(done)];
}

export function phoneLink(phone: string): string {
  // The zero in "+44 (0)20" is not dialed after the country's code.
  const [number, extension] = phone.split(/[x#]/i).map((part) => part.replace(/\(0\)|[^\d+]/g, ""));
  return `tel:${number}${extension ? `;ext=${extension}` : ""}`;
}
