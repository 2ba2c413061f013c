import { graphemes } from "@/lib/common/text";
import {
  type Cut,
  EMOJI,
  type FontFile,
  LAST_RESORT,
  OTHER_SCRIPTS,
  serif,
  STACKED_SCRIPTS,
} from "@/lib/services/fonts";
import { fromLeft, readsFromRight, RIGHT_TO_LEFT, UNIT } from "./direction";

/** The serif's, as a share of its size. */
const ASCENT = 0.735;
/** How far a note's number stands over the line, as such a share. */
const RAISED = 0.33;
const MISSING = "[?]";
/** Keeps two Persian letters apart, and prints nothing. */
const NON_JOINER = "\u200c";
const FALLBACKS = [EMOJI, ...OTHER_SCRIPTS, ...STACKED_SCRIPTS, LAST_RESORT];
/** Thai and Khmer put no space between words, so a dictionary finds them. */
const [UNSPACED, WORDS] = [
  /[\u0e01-\u0e4e\u1780-\u17d3]+/g,
  new Intl.Segmenter("en", { granularity: "word" }),
];
/** After a space, between such words, and between Chinese or Japanese characters. */
const BREAK = /(?<= )|\u200b|(?<=[\p{sc=Han}\u3001\u3002\u3040-\u30ff\uff0c])(?![\p{P} ])/u;

/** The part of PDFKit's loaded font that it has no public way to. */
interface Face {
  font: { hasGlyphForCodePoint: (codePoint: number) => boolean };
  layoutCache: object;
}

export interface Look {
  italic?: boolean;
  bold?: boolean;
  struck?: boolean;
  raised?: boolean;
  /** Its size, against the line's. */
  scale?: number;
  color?: string;
}

export interface Span {
  text: string;
  look?: Look;
}

export interface Line {
  spans: Span[];
  size: number;
  width: number;
  /** Its paragraph reads from the right. */
  fromRight: boolean;
}

interface Run extends Span {
  font: string;
}

function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}|\u20e3/gu, "")
    .replace(/\u200d(?!\p{Extended_Pictographic})/gu, "")
    .replace(/[\u2010-\u2012]/g, "-")
    .replace(/[^\S\n\u00a0]+/g, " ");
}

const sizeOf = ({ look }: Span, size: number): number => size * (look?.scale ?? 1);

/** The words between each two line breaks. A word has several spans if its look changes. */
function paragraphsOf(spans: Span[]): Span[][][] {
  let words: Span[][] = [];
  const paragraphs = [words];
  for (const { text, look } of spans) {
    const parted = tidy(text).replace(UNSPACED, (run) =>
      Array.from(WORDS.segment(run), ({ segment }) => segment).join("\u200b"),
    );
    for (const [line, part] of parted.split("\n").entries()) {
      if (line > 0) paragraphs.push((words = []));
      for (const [at, piece] of part.split(BREAK).entries()) {
        const last = words.at(-1);
        if (at === 0 && last && !last.at(-1)?.text.endsWith(" ")) last.push({ text: piece, look });
        else if (piece.trim()) words.push([{ text: piece, look }]);
      }
    }
  }
  return paragraphs;
}

/** Sets lines in the site's serif, and what that lacks in other fonts. PDFKit itself knows one file at a time. */
export class Typesetter {
  private readonly faces = new Map<string, Face>();
  private readonly fonts: Partial<Record<Cut, Map<string, string | undefined>>> = {};

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  private faceOf({ path }: FontFile): Face {
    const face = this.faces.get(path) ?? (this.pdf.font(path) as unknown as { _font: Face })._font;
    this.faces.set(path, face);
    return face;
  }

  private fontOf(character: string, cut: Cut): string | undefined {
    const known = (this.fonts[cut] ??= new Map());
    if (!known.has(character)) {
      const codePoint = character.codePointAt(0) ?? 0;
      const has = (font: FontFile): boolean =>
        font.for.test(character) && this.faceOf(font).font.hasGlyphForCodePoint(codePoint);
      known.set(character, [...serif(cut), ...FALLBACKS].find(has)?.path);
    }
    return known.get(character);
  }

  private runsOf({ text, look }: Span): Run[] {
    const cut: Cut = `${look?.bold ? 600 : 400}-${look?.italic ? "italic" : "normal"}`;
    return text.split(NON_JOINER).flatMap((part) => {
      const runs: Run[] = [];
      for (const character of part.replaceAll("\u00a0", " ")) {
        const [last, found] = [runs.at(-1), this.fontOf(character, cut)];
        if (!found && last?.text.endsWith(MISSING)) continue;
        const [font = "", set] = found ? [found, character] : [this.fontOf("?", cut), MISSING];
        if (last?.font === font) last.text += set;
        else runs.push({ font, text: set, look });
      }
      return runs;
    });
  }

  canSet(text: string): boolean {
    return [...tidy(text).replace(/[\s\u200c]/g, "")].every((each) => this.fontOf(each, "400-normal"));
  }

  private widthOf(spans: Span[], size: number): number {
    const runs = spans.flatMap((span) => this.runsOf(span));
    return runs.reduce(
      (sum, run) => sum + this.pdf.font(run.font, sizeOf(run, size)).widthOfString(run.text),
      0,
    );
  }

  /** Breaks between words and at "\n", and inside a word only if it is wider than a line. */
  wrap(spans: Span[], size: number, room: number): Line[] {
    return paragraphsOf(spans).flatMap((words) => {
      const fromRight = readsFromRight(words.flatMap((word) => word.map(({ text }) => text)).join(""));
      let line: Line = { spans: [], size, width: 0, fromRight };
      const lines = [line];
      const add = (word: Span[], mayCut: boolean): void => {
        const width = this.widthOf(word, size);
        if (mayCut && width > room) {
          for (const { text, look } of word)
            for (const each of graphemes(text)) add([{ text: each, look }], false);
          return;
        }
        if (line.width > 0 && line.width + width > room)
          lines.push((line = { ...line, spans: [], width: 0 }));
        line.width += width;
        for (const span of word) {
          const last = line.spans.at(-1);
          if (last && last.look === span.look) last.text += span.text;
          else line.spans.push(span);
        }
      };
      for (const word of words) add(word, true);
      return lines;
    });
  }

  /** A short text as one line, however wide. */
  line(spans: Span[], size: number): Line {
    return this.wrap(spans, size, Infinity)[0] as Line;
  }

  /** Draws a line with its top at `y`. */
  draw({ spans, size, fromRight }: Line, x: number, y: number, color: string): void {
    const turns = fromRight || spans.some(({ text }) => RIGHT_TO_LEFT.test(text));
    const units = turns
      ? spans.flatMap(({ text, look }) => Array.from(text.matchAll(UNIT), ([unit]) => ({ text: unit, look })))
      : spans;
    const runs = units.flatMap((unit) => this.runsOf(unit));
    this.pdf.x = x;
    for (const run of turns ? fromLeft(runs, fromRight) : runs) {
      const { raised, struck, color: own = color } = run.look ?? {};
      // By the baseline, since each font has its own height above it.
      const [start, baseline] = [this.pdf.x, y + size * (ASCENT - (raised ? RAISED : 0))];
      this.pdf.fillColor(own).font(run.font, sizeOf(run, size));
      this.pdf.text(run.text, start, baseline, { lineBreak: false, baseline: "alphabetic" });
      if (struck) this.pdf.rect(start, y + size * 0.45, this.pdf.x - start, size / 16).fill();
    }
  }

  /** PDFKit would otherwise keep the layout of every word to the end of the document. */
  forgetWords(): void {
    for (const face of this.faces.values()) face.layoutCache = Object.create(null) as object;
  }
}
