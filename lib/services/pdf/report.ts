import type { Lang } from "@/lib/common/language";
import { oneLine, shorten } from "@/lib/common/text";
import { blocksOf } from "./blocks";
import { COLORS, Sheets } from "./sheets";
import type { Line, Span } from "./typesetter";

/** US Letter, in points. */
const PAGE = { left: 66, width: 480, top: 66, bottom: 716, foot: 738 };
const LEADING = 1.4;
const CELL = { size: 10, gap: 10 };

/** `keep` is the room that must be left under it, so that no heading ends a page. */
const STYLES = {
  title: { size: 28, above: 0, keep: 0, color: COLORS.ink },
  heading: { size: 18, above: 22, keep: 70, color: COLORS.ink },
  subheading: { size: 13.5, above: 10, keep: 30, color: COLORS.ink },
  body: { size: 12, above: 0, keep: 0, color: COLORS.ink },
  note: { size: 10, above: 0, keep: 0, color: COLORS.soft },
};

export interface Column {
  heading: string;
  /** Its width, against the other columns'. */
  share: number;
  right?: boolean;
}

interface Options {
  title: string;
  lang: Lang;
  pageLabel: (page: number) => string;
}

/** A PDF of prose and tables that is written from top to bottom. */
export class Report extends Sheets {
  private y = 0;

  constructor(private readonly options: Options) {
    super(options.title, options.lang);
    this.newPage();
  }

  private wrap(text: string | Span[], size: number, width: number): Line[] {
    return this.type.wrap(typeof text === "string" ? [{ text: oneLine(text) }] : text, size, width);
  }

  /** The height that is left on this page, in points. */
  roomLeft(): number {
    return PAGE.bottom - this.y;
  }

  newPage(): void {
    const { size, color } = STYLES.note;
    this.addPage();
    const title = this.type.line([{ text: shorten(this.options.title, 70) }], size);
    const label = this.type.line([{ text: this.options.pageLabel(this.page) }], size);
    this.type.draw(title, PAGE.left, PAGE.foot, color);
    this.type.draw(label, PAGE.left + PAGE.width - label.width, PAGE.foot, color);
    this.y = PAGE.top;
  }

  write(style: keyof typeof STYLES, text: string | Span[]): void {
    const { size, above, keep, color } = STYLES[style];
    if (this.y > PAGE.top) this.y += above;
    for (const line of this.wrap(text, size, PAGE.width)) {
      if (this.y + size + keep > PAGE.bottom) this.newPage();
      this.type.draw(line, PAGE.left, this.y, color);
      this.y += size * LEADING;
    }
    this.y += 8;
  }

  markdown(source: string): void {
    for (const block of blocksOf(source)) {
      if (block.kind === "text") {
        const mark = block.mark ? [{ text: `${block.mark} ` }] : [];
        this.write(block.role.endsWith("heading") ? "subheading" : "body", [...mark, ...block.spans]);
      }
      for (const cells of block.kind === "table" ? block.rows : [])
        this.write("body", cells.flatMap((cell) => [{ text: " | " }, ...cell]).slice(1));
    }
  }

  rule(): void {
    this.pdf.rect(PAGE.left, this.y - 8, 40, 1.5).fill(COLORS.gold);
    this.y += 16;
  }

  /** Starts a table, and returns the way to add a row. The headings repeat on every page. */
  table(columns: Column[]): (cells: string[]) => void {
    const unit = (PAGE.width + CELL.gap) / columns.reduce((sum, { share }) => sum + share, 0);
    const wrap = (cells: string[]) =>
      columns.map(({ share }, index) => this.wrap(cells[index] ?? "", CELL.size, share * unit - CELL.gap));
    const heightOf = (row: Line[][]) => Math.max(...row.map(({ length }) => length)) * CELL.size * LEADING;

    const drawRow = (row: Line[][], color = COLORS.ink): void => {
      let left = PAGE.left;
      columns.forEach(({ share, right }, index) => {
        row[index]?.forEach((line, at) => {
          const indent = right ? share * unit - CELL.gap - line.width : 0;
          this.type.draw(line, left + indent, this.y + at * CELL.size * LEADING, color);
        });
        left += share * unit;
      });
      this.y += heightOf(row);
    };
    const drawHeadings = (): void => {
      drawRow(wrap(columns.map(({ heading }) => heading)), COLORS.soft);
      this.pdf.rect(PAGE.left, this.y - 2, PAGE.width, 0.5).fill(COLORS.ink);
      this.y += 6;
    };

    drawHeadings();
    return (cells) => {
      const row = wrap(cells);
      if (this.y + heightOf(row) > PAGE.bottom) {
        this.newPage();
        drawHeadings();
      }
      drawRow(row);
    };
  }
}
