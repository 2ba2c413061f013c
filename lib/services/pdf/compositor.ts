import type { RichText } from "@/lib/common/embeds";
import { db } from "@/lib/server/db";
import { printCopy } from "@/lib/services/pictures/prepare";
import { type Block, blocksOf, type Photo } from "./blocks";
import { COLORS } from "./sheets";
import type { Look, Span, Typesetter } from "./typesetter";

/** The width of a book's text, in points. */
export const MEASURE = 408;
const INDENT = 20;
const DPI = { wanted: 300, least: 200 };
/** Two of this height fit a page, with their captions. */
export const HALF_PAGE = 258;

/** What is never split between pages: a line, a rule or a photo. */
export interface Row {
  height: number;
  /** The space over it, except at the top of a page. */
  above: number;
  /** It must be on the same page as the next. */
  keep?: boolean;
  /** The height to which it may shrink so as to fit its page. */
  least?: number;
  draw: (x: number, y: number, height: number) => unknown;
}

interface Style {
  size: number;
  leading: number;
  above: number;
  color?: string;
  look?: Look;
  centered?: boolean;
  /** All its lines stay with what follows. */
  keep?: boolean;
  indent?: number;
}

const [{ ink, soft, gold, deepGold }, italic, bold] = [COLORS, { italic: true }, { bold: true }];

const STYLES = {
  name: { size: 36, leading: 42, above: 16, color: ink, centered: true },
  title: { size: 28, leading: 34, above: 14, color: ink, centered: true, keep: true },
  motto: { size: 15, leading: 22, above: 14, color: soft, look: italic, centered: true },
  heading: { size: 18, leading: 23, above: 22, color: ink, keep: true },
  subheading: { size: 13, leading: 18, above: 16, color: ink, look: bold, keep: true },
  day: { size: 10.5, leading: 14, above: 28, color: deepGold, look: bold, keep: true },
  body: { size: 12.5, leading: 18, above: 8 },
  signature: { size: 10.5, leading: 14, above: 4, color: soft },
  caption: { size: 10.5, leading: 14, above: 9, color: ink, look: italic, centered: true },
  credit: { size: 8.5, leading: 12, above: 0, color: soft, centered: true },
  note: { size: 9.5, leading: 13, above: 5, color: soft },
} satisfies Record<string, Style>;

/** The same rows on one page. */
export function together(rows: Row[]): Row[] {
  return rows.map((row, at) => (at < rows.length - 1 ? { ...row, keep: true } : row));
}

/** Turns words and photos into a book's rows. */
export class Compositor {
  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly type: Typesetter,
  ) {}

  /** A paragraph, which leaves no line alone at the foot or the head of a page. */
  text(name: keyof typeof STYLES, words: string | Span[], changes?: Partial<Style>): Row[] {
    const style: Style = { ...STYLES[name], ...changes };
    const { size, leading, color = "black", indent = 0 } = style;
    const spans = typeof words === "string" ? [{ text: words }] : words;
    if (!spans.some(({ text }) => text.trim())) return [];
    const styled = spans.map(({ text, look }) => ({ text, look: { ...style.look, ...look } }));
    let lines = this.type.wrap(styled, size, MEASURE - indent);
    if (style.centered && lines.length > 1) {
      const even = lines.reduce((sum, { width }) => sum + width, 0) / lines.length + 3 * size;
      const balanced = this.type.wrap(styled, size, Math.min(MEASURE, even));
      if (balanced.length === lines.length) lines = balanced;
    }
    return lines.map((line, at, { length }) => {
      const spare = MEASURE - indent - line.width;
      const offset = indent + (style.centered ? spare / 2 : line.fromRight ? spare : 0);
      return {
        height: leading,
        above: at === 0 ? style.above : 0,
        keep: style.keep || at === length - 2 || (at === 0 && length > 1),
        draw: (x, y) => this.type.draw(line, x + offset, y + (leading - size) / 2, color),
      };
    });
  }

  /** A short line of gold in the middle. */
  rule(above = 16, width = 40): Row {
    const draw: Row["draw"] = (x, y) => this.pdf.rect(x + (MEASURE - width) / 2, y, width, 0.8).fill(gold);
    return { height: 1, above, keep: true, draw };
  }

  /** Whole, in its own proportions, and no larger than its pixels can bear. It is read only when its page is drawn. */
  photo({ name, width, height }: Photo, tallest: number, caption = "", credit = ""): Row[] {
    const most = Math.min(tallest, (MEASURE * height) / width, (height * 72) / DPI.least);
    const draw: Row["draw"] = async (x, y, high) => {
      const wide = (high * width) / height;
      const file = await db().pictureFile.findUnique({ where: { name, picture: { deletedAt: null } } });
      const copy = file && (await printCopy(file.bytes, Math.ceil((wide * DPI.wanted) / 72)));
      if (copy) this.pdf.image(copy, x + (MEASURE - wide) / 2, y, { width: wide, height: high });
    };
    return together([
      { height: most, least: Math.min(most, Math.max(180, most * 0.45)), above: 18, draw },
      ...this.text("caption", caption),
      ...this.text("credit", credit, { above: caption ? 0 : 7 }),
    ]);
  }

  private table(rows: Span[][][]): Row[] {
    const [size, leading, gap] = [10.5, 14, 10];
    // A column of long texts gets more room, but not so much more that the others' words break.
    const shares = (rows[0] ?? []).map((_, column) =>
      Math.sqrt(Math.max(size, ...rows.map((cells) => this.type.line(cells[column] ?? [], size).width))),
    );
    const unit = (MEASURE + gap) / shares.reduce((sum, share) => sum + share, 0);
    const lefts = shares.map((_, column) =>
      shares.slice(0, column).reduce((sum, share) => sum + share * unit, 0),
    );
    return rows.flatMap((cells, place) => {
      const columns = shares.map((share, column) =>
        this.type.wrap(cells[column] ?? [], size, share * unit - gap),
      );
      const lines = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, at): Row => {
        const draw: Row["draw"] = (x, y) =>
          columns.forEach(
            ({ [at]: line }, column) => line && this.type.draw(line, x + (lefts[column] ?? 0), y, "black"),
          );
        return { height: leading, above: at > 0 ? 0 : place > 0 ? 7 : 18, keep: true, draw };
      });
      // The headings stay with two rows, and the last row is never alone.
      const keep = place < rows.length - 1 && (place < 2 || place === rows.length - 2);
      return [...lines, { ...this.rule(1, MEASURE), keep }];
    });
  }

  private block(block: Block): Row[] {
    if (block.kind === "rule") return [this.rule()];
    if (block.kind === "table") return this.table(block.rows);
    if (block.kind === "photo") return this.photo(block.photo, 340, block.caption, block.credit);
    const { role, spans, depth, quoted, mark } = block;
    const { size, leading, color = "black", above }: Style = STYLES[role];
    const indent = Math.min(depth, 8) * INDENT;
    const rows = this.text(role, spans, { indent, above: mark ? 4 : above, ...(quoted && { look: italic }) });
    return rows.map((row, at) => ({
      ...row,
      draw: (x, y, height) => {
        const sign = mark && at === 0 && this.type.line([{ text: mark }], size);
        if (sign) this.type.draw(sign, x + indent - sign.width - 6, y + (leading - size) / 2, color);
        if (quoted) this.pdf.rect(x + 2, y - 1, 1.2, height).fill(gold);
        return row.draw(x, y, height);
      },
    }));
  }

  *markdown({ text, embeds }: RichText): Generator<Row> {
    let followsFigure = false;
    for (const block of blocksOf(text, embeds)) {
      for (const [at, row] of this.block(block).entries())
        yield followsFigure && at === 0 ? { ...row, above: Math.max(row.above, 16) } : row;
      followsFigure = block.kind !== "text";
    }
  }
}
