import path from "node:path";
import { graphemes } from "@/lib/common/text";

const SUBSETS = ["latin", "latin-ext", "vietnamese"];
const MISSING = "[?]";

/** The part of PDFKit's loaded font that it has no public way to. */
interface Face {
  font: { hasGlyphForCodePoint: (codePoint: number) => boolean };
  layoutCache: object;
}

function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\u2010-\u2012]/g, "-")
    .replace(/\s+/g, " ");
}

/** Sets lines in the site's serif, which comes as several files. PDFKit itself knows one file at a time. */
export class Typesetter {
  private readonly faces = new Map<string, Face>();
  private readonly subsets = new Map<string, string | undefined>();

  constructor(private readonly pdf: PDFKit.PDFDocument) {
    const folder = path.join(
      /* turbopackIgnore: true */ process.cwd(),
      "node_modules/@fontsource/newsreader/files",
    );
    for (const subset of SUBSETS) {
      pdf.registerFont(subset, `${folder}/newsreader-${subset}-400-normal.woff`).font(subset);
      this.faces.set(subset, (pdf as unknown as { _font: Face })._font);
    }
  }

  private subsetOf(character: string): string | undefined {
    if (!this.subsets.has(character)) {
      const codePoint = character.codePointAt(0) ?? 0;
      const has = (subset: string) => this.faces.get(subset)?.font.hasGlyphForCodePoint(codePoint);
      this.subsets.set(character, SUBSETS.find(has));
    }
    return this.subsets.get(character);
  }

  private runsOf(text: string): { subset: string; text: string }[] {
    const runs: { subset: string; text: string }[] = [];
    for (const character of text) {
      const found = this.subsetOf(character);
      const [subset, set] = found ? [found, character] : ["latin", MISSING];
      const last = runs.at(-1);
      if (last?.subset === subset) last.text += set;
      else runs.push({ subset, text: set });
    }
    return runs;
  }

  canSet(text: string): boolean {
    return [...tidy(text)].every((character) => this.subsetOf(character));
  }

  widthOf(line: string, size: number): number {
    const widths = this.runsOf(line).map((run) => this.pdf.font(run.subset, size).widthOfString(run.text));
    return widths.reduce((sum, width) => sum + width, 0);
  }

  /** Breaks at spaces, and inside a word only if it is wider than a line. */
  wrap(text: string, size: number, width: number): string[] {
    const fits = (line: string) => this.widthOf(line, size) <= width;
    const whole = tidy(text);
    if (fits(whole)) return [whole];
    const lines = [""];
    for (const word of whole.split(/(?<= )/)) {
      for (const piece of fits(word) ? [word] : graphemes(word)) {
        const line = lines.pop() ?? "";
        lines.push(...(fits(line + piece.trimEnd()) ? [line + piece] : [line, piece]));
      }
    }
    return lines;
  }

  /** Draws a line from `wrap`, with its top at `y`. */
  draw(line: string, size: number, x: number, y: number): void {
    this.pdf.x = x;
    for (const run of this.runsOf(line)) {
      this.pdf.font(run.subset, size).text(run.text, this.pdf.x, y, { lineBreak: false });
    }
  }

  /** PDFKit would otherwise keep the layout of every name to the end of the document. */
  forgetWords(): void {
    for (const face of this.faces.values()) face.layoutCache = Object.create(null) as object;
  }
}
