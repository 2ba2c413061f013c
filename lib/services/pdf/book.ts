import { setImmediate as nextTurn } from "node:timers/promises";
import type { Lang } from "@/lib/common/language";
import { shorten } from "@/lib/common/text";
import { Compositor, MEASURE, type Row } from "./compositor";
import { COLORS, Sheets } from "./sheets";

/** In points. The inner margin is the wider, since a binding takes some of it. */
const PAGE = { inner: 114, outer: 90, head: 52, top: 90, opening: 170, bottom: 708, foot: 732 };
const HEAD_SIZE = 9.5;

/** The list of pages, which PDFKit has no public way to reorder. */
interface PageTree {
  _root: { data: { Pages: { data: { Kids: unknown[] } } } };
}

const heightOf = (rows: Row[]): number => rows.reduce((sum, { above, height }) => sum + above + height, 0);

/** A book to print on both sides. A page's number is its place in the file, so odd ones lie on the right. */
export class Book extends Sheets {
  readonly set = new Compositor(this.pdf, this.type);
  private readonly chapters: { title: string; page: number }[] = [];
  private y = 0;

  /** `head` runs over each left-hand page, as a chapter's title does over the right. */
  constructor(
    title: string,
    lang: Lang,
    private readonly head: string,
  ) {
    super(title, lang);
  }

  private get left(): number {
    return this.page % 2 ? PAGE.inner : PAGE.outer;
  }

  private endSheet(): void {
    if (this.page % 2) this.addPage();
  }

  private inOuterCorner(text: string, y: number, italic: boolean): void {
    const lineOf = (words: string) => this.type.line([{ text: words, look: { italic } }], HEAD_SIZE);
    const line = lineOf(shorten(text, MEASURE, (words) => lineOf(words).width));
    this.type.draw(line, this.left + (this.page % 2 ? MEASURE - line.width : 0), y, COLORS.soft);
  }

  private turn(opens = false): void {
    this.addPage();
    if (!opens)
      this.inOuterCorner((this.page % 2 && this.chapters.at(-1)?.title) || this.head, PAGE.head, true);
    this.inOuterCorner(String(this.page), PAGE.foot, false);
    this.y = opens ? PAGE.opening : PAGE.top;
  }

  private async draw(row: Row, height = row.height): Promise<void> {
    if (this.y !== PAGE.top) this.y += row.above;
    await row.draw(this.left, this.y, height);
    this.y += height;
  }

  /** Rows that belong on one page get one, unless they are taller than any. A photo gives way before they move. */
  private async place(rows: Row[]): Promise<void> {
    const photo = rows.find(({ least }) => least);
    const give = photo ? photo.height - (photo.least ?? 0) : 0;
    const least = heightOf(rows) - give;
    if (this.y + least > PAGE.bottom && this.y > PAGE.top && least <= PAGE.bottom - PAGE.top) this.turn();
    const excess = Math.min(give, Math.max(0, this.y + heightOf(rows) - PAGE.bottom));
    for (const row of rows) {
      const height = row.height - (row === photo ? excess : 0);
      if (this.y + row.above + height > PAGE.bottom + 1) this.turn();
      await this.draw(row, height);
    }
  }

  /** A page ahead of the contents, without a number. `sink` is the share of its spare height that lies above the rows. */
  async frontPage(side: "cover" | "right" | "left", rows: Row[], sink: number): Promise<void> {
    if (side !== "left") this.endSheet();
    this.addPage();
    if (side === "cover") {
      const frame = (inset: number, weight: number): unknown =>
        this.pdf
          .rect(this.left - 48 + inset, 42 + inset, MEASURE + 96 - 2 * inset, 708 - 2 * inset)
          .lineWidth(weight)
          .stroke(COLORS.gold);
      frame(0, 1.6);
      frame(5, 0.5);
    }
    this.y = PAGE.top + (PAGE.bottom - PAGE.top - heightOf(rows)) * sink;
    for (const row of rows) await this.draw(row);
  }

  private async open(title: string): Promise<void> {
    this.pdf.outline.addItem(title);
    this.y = PAGE.opening - 50;
    for (const row of [...this.set.text("title", title), this.set.rule(12)]) await this.draw(row);
    this.y += 22;
  }

  /** Begins on a right-hand page. One without rows is left out. */
  async *chapter(title: string, rows: Iterable<Row> | AsyncIterable<Row>): AsyncGenerator<Buffer> {
    let [isOpen, kept] = [false, [] as Row[]];
    for await (const row of rows) {
      if (!isOpen) {
        this.endSheet();
        // The sheet of the contents, which is written last.
        if (this.chapters.length === 0) this.page += 2;
        this.turn(true);
        this.chapters.push({ title, page: this.page });
        this.pdf.addNamedDestination(`page-${this.page}`);
        await this.open(title);
        isOpen = true;
      }
      kept.push(row);
      if (row.keep) continue;
      await this.place(kept);
      kept = [];
      yield* this.finishedPages();
      await nextTurn();
    }
    await this.place(kept);
  }

  /** Ends the book. Only now are the page numbers known, so the contents are written and moved to their place. */
  async *endWithContents(heading: string): AsyncGenerator<Buffer> {
    this.endSheet();
    const [first] = this.chapters;
    if (first) {
      this.page = first.page - 3;
      this.turn(true);
      await this.open(heading);
      const [x, width] = [this.left + 44, MEASURE - 88];
      for (const { title, page } of this.chapters) {
        const [name, number] = [
          this.type.line([{ text: title }], 14),
          this.type.line([{ text: `${page}` }], 14),
        ];
        const y = (this.y += 32) - 14;
        this.type.draw(name, x, y, COLORS.ink);
        this.type.draw(number, x + width - number.width, y, COLORS.ink);
        this.pdf
          .rect(x + name.width + 8, y + 10, width - name.width - number.width - 16, 0.4)
          .fill(COLORS.gold);
        this.pdf.goTo(x, y - 6, width, 26, `page-${page}`);
      }
      this.endSheet();
      const { Kids } = (this.pdf as unknown as PageTree)._root.data.Pages.data;
      const { children } = this.pdf.outline as unknown as { children: unknown[] };
      Kids.splice(first.page - 3, 0, ...Kids.splice(-2));
      children.unshift(children.pop());
    }
    yield* this.end();
  }
}
