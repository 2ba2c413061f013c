import { buffer } from "node:stream/consumers";
import { deflateSync } from "node:zlib";
import Pdf from "pdfkit";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { checkPdf } from "./pdf";

type Page = (pdf: PDFKit.PDFDocument) => unknown;

/** The words of `line` lie in this box, from the top left. */
const BOX = [98, 98, 150, 15] as const;
const line = (pdf: PDFKit.PDFDocument, color = "black", words = "Witness Ana Ejemplo, 34") =>
  pdf.fillColor(color).fontSize(12).text(words, 100, 100);
const box = (pdf: PDFKit.PDFDocument, color: PDFKit.Mixins.ColorValue = "black") =>
  pdf.rect(...BOX).fill(color);
const textLayer = (pdf: PDFKit.PDFDocument, words?: string) =>
  line(pdf.save().addContent("3 Tr"), "black", words).restore();
const annotate = (pdf: PDFKit.PDFDocument, Subtype: string, more = {}) =>
  pdf.annotate(...BOX, { Subtype, ...more });

const picture = (svg: string, width = 612, height = 792) =>
  sharp(Buffer.from(`<svg width="${width}" height="${height}">${svg}</svg>`), { density: 144 })
    .flatten({ background: "#f8f6f0" })
    .jpeg()
    .toBuffer();
/** Strokes where the line's letters stand, so that no font is needed. */
const strokes = (color: string) =>
  `<path d="M100 105h140" stroke="${color}" stroke-width="8" stroke-dasharray="1 2"/>`;
const BAR = `<rect x="98" y="98" width="150" height="15" fill="#181818"/>`;
const [SCAN, BLACKED_SCAN, BANDED_SCAN, PHOTO] = await Promise.all([
  picture(strokes("black")),
  picture(BAR),
  picture(BAR + strokes("white")),
  picture(`<circle cx="40" cy="9" r="30" fill="teal"/><circle cx="99" cy="4" r="20" fill="pink"/>`, 150, 15),
]);
const scan = (pdf: PDFKit.PDFDocument, image = SCAN) => pdf.image(image, 0, 0, { width: 612 });
const photo = (pdf: PDFKit.PDFDocument) => pdf.image(PHOTO, 98, 98, { width: 150 });

function inForm(pdf: PDFKit.PDFDocument, content: string) {
  const form = pdf.ref({ Subtype: "Form", BBox: [0, 0, 99, 99], Matrix: [2, 0, 0, 2, 0, 0] });
  form.end(content);
  pdf.page.xobjects.Form = form;
  pdf.addContent("/Form Do");
}

const COVERED: Record<string, Page> = {
  "a black box": (pdf) => box(line(pdf)),
  "a near-black box in CMYK": (pdf) => box(line(pdf), [60, 50, 50, 90]),
  "a gray box": (pdf) => box(line(pdf), "gray"),
  "a white box": (pdf) => box(line(pdf), "white"),
  "a nearly opaque box": (pdf) => box(line(pdf).fillOpacity(0.9)),
  "a box over white words": (pdf) => box(line(box(pdf, "navy"), "white")),
  "a box over two digits of a line": (pdf) => line(pdf).rect(217, 98, 20, 15).fill("black"),
  "a box that leaves the tips out": (pdf) => line(pdf, "black", "555 0134").rect(98, 101.5, 99, 9).fill(),
  "a box with a label": (pdf) => line(box(line(pdf, "black", "Ana Paz")), "white", "REDACTED"),
  "one of a path's boxes": (pdf) => box(line(pdf).rect(300, 300, 50, 9)),
  "a rounded box, all at an angle": (pdf) =>
    line(pdf.rotate(30))
      .roundedRect(...BOX, 4)
      .fill(),
  "a box on a turned and cropped page": (pdf) => {
    Object.assign(pdf.page.dictionary.data, { Rotate: 90, CropBox: [50, 400, 500, 750] });
    box(line(pdf));
  },
  "a box in a form": (pdf) => inForm(line(pdf), "0 g 49 49 50 8 re f"),
  "a thick stroke": (pdf) => line(pdf).moveTo(98, 105).lineTo(250, 105).lineWidth(14).stroke(),
  "a black highlight, painted first": (pdf) => line(box(pdf)),
  "a photo": (pdf) => photo(line(pdf)),
  "a photo on a letterhead": (pdf) => photo(line(scan(pdf))),
  "a Square annotation": (pdf) => annotate(line(pdf), "Square", { IC: [0, 0, 0] }),
  "a black Highlight annotation": (pdf) => line(pdf).highlight(...BOX, { color: "black" }),
  "an Ink annotation": (pdf) =>
    annotate(line(pdf), "Ink", { InkList: [[98, 687, 248, 687]], BS: { W: 14 }, color: "black" }),
  "a Redact annotation that was not applied": (pdf) => annotate(line(pdf), "Redact"),
  "a box on a scan": (pdf) => box(textLayer(scan(pdf))),
  "a white box on a scan": (pdf) => box(textLayer(scan(pdf)), "white"),
  "a box on a scan, over words that it also shows": (pdf) =>
    textLayer(box(textLayer(scan(pdf))).translate(0, 40)),
  "a scan that was blacked out after it was read": (pdf) => textLayer(scan(pdf, BLACKED_SCAN)),
  "the same, with its text underneath": (pdf) => scan(line(pdf), BLACKED_SCAN),
};

const HARMLESS: Record<string, Page> = {
  "a filled cell": (pdf) => line(box(pdf, "#999")),
  "a translucent highlight": (pdf) => box(line(pdf).fillOpacity(0.4), "yellow"),
  "a translucent gray": (pdf) => box(line(pdf).fillOpacity(0.5)),
  "a Highlight annotation": (pdf) => line(pdf).highlight(...BOX, { color: "yellow" }),
  "white on a dark band": (pdf) => line(box(pdf), "white"),
  "white on white": (pdf) => line(box(pdf, "white"), "white"),
  "a white label on a black box": (pdf) => line(box(box(pdf), "white")),
  "words painted again over their cover": (pdf) => line(box(line(pdf), "#ddd")),
  "words on a photo": (pdf) => line(photo(pdf)),
  "rules, and a line through": (pdf) => line(pdf).rect(98, 104, 150, 1).rect(98, 110, 150, 2).fill(),
  "a frame with a hole": (pdf) =>
    line(pdf)
      .rect(90, 90, 170, 30)
      .rect(...BOX)
      .fill("black", "even-odd"),
  "a box that is clipped away": (pdf) => box(line(pdf).rect(0, 0, 50, 50).clip()),
  "words that are clipped away": (pdf) => box(line(pdf.save().rect(0, 0, 50, 50).clip()).restore()),
  "a box over spaces": (pdf) => box(line(pdf, "black", "     ,    ")),
  "a box over a label": (pdf) => box(line(pdf, "black", "[REDACTED] (b)(6)")),
  "a court form's blank": (pdf) => box(line(pdf, "black", "____ District of ____"), "white"),
  "a court's earlier header": (pdf) =>
    box(
      line(
        pdf.scale(0.4, { origin: [100, 104] }).save(),
        "black",
        "Case 1:24-cv-00001 Document 7 Filed 01/02/25 Page 1 of 9",
      )
        .restore()
        .scale(2.5, { origin: [100, 104] }),
      "white",
    ),
  "a box over XXX": (pdf) => box(line(pdf, "black", "XXX-XX-XXXX")),
  "a watermark": (pdf) => line(pdf).fillOpacity(0.3).fontSize(90).text("COPY", 90, 70),
  "a scan's text layer": (pdf) => textLayer(scan(pdf)),
  "a scan's text layer, out of line": (pdf) => textLayer(scan(pdf).translate(0, 30)),
  "text under a scan": (pdf) => scan(line(pdf)),
  "a scan's dark band": (pdf) => textLayer(scan(pdf, BANDED_SCAN)),
  "what a scan's black box was misread as": (pdf) => textLayer(scan(pdf, BLACKED_SCAN), "EE ee"),
  "the same, stretched over the box": (pdf) =>
    textLayer(scan(pdf, BLACKED_SCAN).scale(5, 1, { origin: [100, 0] }), "Res"),
  "a layer that was whited out and painted again": (pdf) => line(box(line(pdf), "white").translate(0, 40)),
  "a link, a stamp and a field": (pdf) => {
    for (const type of ["Link", "Stamp", "Widget"])
      annotate(line(pdf), type, { Contents: new String("Filed") });
  },
};

function pdfOf(pages: Page[]) {
  const pdf = new Pdf({ autoFirstPage: false });
  for (const page of pages) page(pdf.addPage());
  pdf.end();
  return buffer(pdf);
}

test("covered text is found, however it was covered, and nothing else is taken for it", async () => {
  const cases = { ...COVERED, ...HARMLESS };
  const { findings = [], unchecked } = await checkPdf(await pdfOf(Object.values(cases)));
  expect(findings.map(({ kind, page }) => `${kind}: ${Object.keys(cases)[Number(page) - 1]}`)).toEqual(
    Object.keys(COVERED).map((name) => `coveredText: ${name}`),
  );
  expect(unchecked).toEqual([]);
});

test("comments and attachments are found, with the names of a portfolio's files", async () => {
  const bytes = await pdfOf([
    (pdf) => pdf.file(Buffer.from("a"), { name: "Informe\0 año.pdf" }),
    (pdf) => pdf.note(...BOX, "Ask Ana"),
    (pdf) => annotate(line(pdf), "Underline", { Contents: new String("Is this true?") }),
    (pdf) => pdf.fileAnnotation(...BOX, { src: Buffer.from("b"), name: "b.txt" }),
    (pdf) => annotate(scan(pdf), "Redact"),
  ]);
  expect((await checkPdf(bytes)).findings).toEqual([
    { kind: "attachments", page: null, files: ["Informe año.pdf"] },
    { kind: "comments", page: 2 },
    { kind: "comments", page: 3 },
    { kind: "attachments", page: 4 },
    { kind: "comments", page: 5 },
  ]);
});

const covered: Page = (pdf) => box(line(pdf));
const STOPPED = { findings: [{ kind: "coveredText", page: 1 }], unchecked: [{ from: 2, to: 3 }] };

test("a page that unpacks to more than the memory allowed ends the check, which says so @full", async () => {
  const packed = deflateSync(deflateSync(Buffer.alloc(300 * 2 ** 20, " "), { level: 1 }));
  const swelling: Page = (pdf) => {
    const content = pdf.ref({ Filter: ["FlateDecode", "FlateDecode"] });
    content.end(packed);
    pdf.page.dictionary.data.Contents = content;
  };
  expect(await checkPdf(await pdfOf([covered, swelling, covered]))).toMatchObject(STOPPED);
});

test("a page that takes too long ends the check, which says so @full", async () => {
  const slow: Page = (pdf) => line(pdf).fillOpacity(0.5).addContent("0 0 600 700 re f\n".repeat(100_000));
  const file = await pdfOf([covered, slow, covered]);
  // The time runs out once the first page is done, however long that took.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  process.once("worker", (thread) =>
    thread.on("message", ({ checked }) => checked === 1 && vi.advanceTimersByTime(5000)),
  );
  expect(await checkPdf(file, 5000).finally(vi.useRealTimers)).toMatchObject(STOPPED);
});
