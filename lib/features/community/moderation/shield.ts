import { wordsOf } from "@/lib/common/text";

const MOST_LINKS = 2;
const LINK = /^\W*www\.|https?:\/\/|\w\.(?:com|net|org|info|biz|io|co|ly|me|ru|xyz|top)(?:\/|\W*$)/i;

/** Insults and spam. Words of grief and anger, such as "killed" or "asesinato", are what supporters write. */
export const STARTING_WORD_LIST = [
  ...["asshole", "bastard", "bitch", "cunt", "fuck", "fucked", "fucking", "shit", "whore"],
  ...["deserved it", "deserved to die", "good riddance", "kill yourself", "rot in hell"],
  ...["cabrón", "hijueputa", "maricón", "mierda", "pendeja", "pendejo", "puta", "puto"],
  ...["mátate", "merecía morir", "que se pudra", "se lo buscó", "se lo merecía"],
  ...["bitcoin", "casino", "porn", "porno", "viagra"],
].join("\n");

/** A space on both sides of every word, so that looking for " word " finds whole words only. */
export function spaced(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}

/** A word or its plural, in English or Spanish. A short word would find others: "as" in "a", "bus" in "bu". */
function orPlural(word: string): string {
  if (word.length < 3) return word;
  const irregular = word.replace(/y$/, "ies").replace(/z$/, "ces");
  return `(?:${word}(?:e?s)?|${irregular})`;
}

/**
 * Finds any of the list's entries in a `spaced` text, in the plural too. Of what was typed it holds only letters,
 * digits and spaces, so it means the same to JavaScript and to PostgreSQL. Null for an empty list.
 */
export function wordListPattern(list: string): string | null {
  const entries = list.split(/[\n,;]/).map((entry) => wordsOf(entry).map(orPlural).join(" "));
  const filled = [...new Set(entries)].filter(Boolean);
  return filled.length > 0 ? ` (?:${filled.join("|")}) ` : null;
}

export function isStuffedWithLinks(message: string): boolean {
  return message.split(/\s+|(?=https?:\/\/)/i).filter((part) => LINK.test(part)).length > MOST_LINKS;
}

/** What two messages share when one repeats the other. A message of emoji alone has no words to go by. */
export function gistOf(message: string): string {
  return wordsOf(message).join(" ") || message;
}
