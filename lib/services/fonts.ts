import path from "node:path";

export interface FontFile {
  name: string;
  path: string;
  /** The characters that make it worth loading. */
  for: RegExp;
}

/** A weight and a slant. Only the serif has more than one. */
export type Cut = `${400 | 600}-${"normal" | "italic"}`;

function file(family: string, subset: string, wanted: RegExp, cut: Cut = "400-normal"): FontFile {
  const name = `${family}-${subset}`;
  const folder = path.join(
    /* turbopackIgnore: true */ process.cwd(),
    "node_modules/@fontsource",
    family,
    "files",
  );
  return { name, path: `${folder}/${name}-${cut}.woff`, for: wanted };
}

// Cards and PDFs bring their own fonts, since a host may have none. next.config.ts names their files for tracing.

const ANY = /./u;
const SIGNS = /[\u2190-\u2bff]/u;

/** The site's serif. */
export const serif = (cut?: Cut): FontFile[] =>
  ["latin", "latin-ext", "vietnamese"].map((subset) => file("newsreader", subset, ANY, cut));

export const SERIF = serif();

export const EMOJI = file("noto-emoji", "emoji", ANY);

/** For what the serif lacks, in the order in which to try them. */
export const OTHER_SCRIPTS = [
  ...["latin", "latin-ext"].map((subset) => file("noto-sans", subset, /[\u0180-\u02ff]/u)),
  ...["cyrillic", "cyrillic-ext"].map((subset) => file("noto-sans", subset, /\p{sc=Cyrillic}/u)),
  file("noto-sans", "greek", /\p{sc=Greek}/u),
  file("noto-sans", "greek-ext", /[\u1f00-\u1fff]/u),
  file("noto-sans", "devanagari", /\p{scx=Devanagari}/u),
  file("noto-sans-arabic", "arabic", /\p{sc=Arabic}|[\u0600-\u06ff]/u),
  file("noto-sans-sc", "chinese-simplified", /\p{sc=Han}|[\u3000-\u30ff\uff00-\uffef]/u),
  file("noto-sans-kr", "korean", /\p{sc=Hangul}/u),
  file("noto-sans-math", "latin", SIGNS),
  file("noto-sans-symbols-2", "symbols", SIGNS),
];

/** For PDFs only: a card's renderer cannot stack or reorder their letters. */
export const STACKED_SCRIPTS = [
  file("noto-sans-khmer", "khmer", /\p{sc=Khmer}/u),
  file("noto-sans-thai", "thai", /\p{sc=Thai}/u),
];

/** Coarse, but it has every letter of the scripts that need no joining. */
export const LAST_RESORT = file(
  "unifont",
  "latin",
  /\p{sc=Han}|\p{sc=Hangul}|\p{sc=Hebrew}|\p{sc=Armenian}|\p{sc=Georgian}|\p{sc=Ethiopic}|\p{sc=Cherokee}/u,
);
