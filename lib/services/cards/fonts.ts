import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Font } from "satori";

const TEXT_SUBSETS = ["latin", "latin-ext", "vietnamese"];

async function load(family: string, subset: string): Promise<Font> {
  const folder = path.join(
    /* turbopackIgnore: true */ process.cwd(),
    "node_modules/@fontsource",
    family,
    "files",
  );
  const data = await readFile(/* turbopackIgnore: true */ `${folder}/${family}-${subset}-400-normal.woff`);
  return { name: `${family}-${subset}`, data };
}

let loaded: Promise<Font[]> | undefined;

/** The cards bring their own fonts, since a host may have none. */
export function cardFonts(): Promise<Font[]> {
  return (loaded ??= Promise.all([
    ...TEXT_SUBSETS.map((subset) => load("newsreader", subset)),
    load("noto-emoji", "emoji"),
  ]));
}

/** The text as the fonts can draw it, or null if it has letters of a script that they lack. */
export function drawable(text: string): string | null {
  const plain = text
    .normalize("NFC")
    // One-color emoji have no skin tones, flags or joined forms.
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u20e3/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  return /(?!\p{Script=Latin})\p{L}/u.test(plain) ? null : plain;
}
