import { setImmediate as nextTurn } from "node:timers/promises";
import PDFDocument from "pdfkit";
import { type Lang, LOCALES } from "@/lib/common/language";
import { Typesetter } from "./typesetter";

export const COLORS = { ink: "#15233f", soft: "#4b556b", gold: "#dcae4f", deepGold: "#7f590c" };
const PAGES_BETWEEN_FORGETTING = 10;

/** A PDF on US Letter that lets go of each page once the next begins. */
export class Sheets {
  protected readonly pdf: PDFKit.PDFDocument;
  protected readonly type: Typesetter;
  /** The number of the page that is being written. */
  protected page = 0;

  constructor(title: string, lang: Lang) {
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      lang: LOCALES[lang],
      info: { Title: title },
      displayTitle: true,
    });
    this.type = new Typesetter(this.pdf);
  }

  /** Whether the fonts have all its letters. Those that they lack are printed as "[?]". */
  canPrint(text: string): boolean {
    return this.type.canSet(text);
  }

  protected addPage(): void {
    if (++this.page % PAGES_BETWEEN_FORGETTING === 0) this.type.forgetWords();
    this.pdf.addPage();
  }

  /** The bytes that are ready, if any. Between pages the server gets a turn to answer its visitors. */
  async *finishedPages(): AsyncGenerator<Buffer> {
    if (this.pdf.readableLength === 0) return;
    yield this.pdf.read(this.pdf.readableLength) as Buffer;
    await nextTurn();
  }

  async *end(): AsyncGenerator<Buffer> {
    this.pdf.end();
    yield* this.pdf as AsyncIterable<Buffer>;
  }
}
