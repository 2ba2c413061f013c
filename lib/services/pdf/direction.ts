export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** What keeps its own order in a line of both directions: a word, a number, a flag, or one sign. */
export const UNIT = /\p{L}[\p{L}\p{M}]*|\d+(?:[.,:/]\d+)*|\p{RI}{2}|.(?:\p{EMod}|\u200d.)*/gu;

const PAIRS = "()[]{}<>«»";

export function readsFromRight(paragraph: string): boolean {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(paragraph)?.[0] ?? "");
}

/** Left, right, digit or neutral. */
function sideOf({ text }: { text: string }): string {
  if (/\p{L}/u.test(text)) return RIGHT_TO_LEFT.test(text) ? "R" : "L";
  return /\p{N}/u.test(text) ? "D" : "N";
}

function mirrored<Unit extends { text: string }>(unit: Unit): Unit {
  const at = PAIRS.indexOf(unit.text);
  return at < 0 ? unit : { ...unit, text: PAIRS.charAt(at ^ 1) };
}

/** A line's units as they stand on paper, from the left. The font turns the letters within a word. */
export function fromLeft<Unit extends { text: string }>(units: Unit[], fromRight: boolean): Unit[] {
  const stretch = fromRight ? /L(?:[LDN]*[LD])?|D+|./g : /R(?:[RDN]*[RD])?|./g;
  const stretches = Array.from(units.map(sideOf).join("").matchAll(stretch), ({ 0: sides, index }) => {
    const found = units.slice(index, index + sides.length);
    if (fromRight) return sides === "N" ? found.map(mirrored) : found;
    return sides.length > 1 ? fromLeft(found, true) : found;
  });
  return (fromRight ? stretches.reverse() : stretches).flat();
}
