import path from "node:path";
import { unescape } from "node:querystring";
import { DAY } from "@/lib/common/durations";
import {
  LAST_ROW,
  LONGEST_ROW,
  MOST_COLUMNS,
  type Row,
  type Table,
  tooLargeUnpacked,
  unreadable,
} from "./table";
import { type Element, elementsOf } from "./xml";
import type { Packed } from "./zip";

// The libraries that read a workbook hold all of a sheet, and a file of 5 KB with one far cell exhausts their memory.

const MOST = { sheets: 50, texts: 3_000_000, textBytes: 64 * 2 ** 20, elements: 70_000 };

interface Book {
  texts: string[];
  /** For each style, whether it shows a number as a date. */
  dated: boolean[];
  dayZero: number;
}

async function listElements(file: Packed | undefined, ...names: string[]): Promise<Element[]> {
  const found: Element[] = [];
  for await (const elements of elementsOf(file)) {
    found.push(...elements.filter(({ name }) => names.includes(name)));
    if (found.length > MOST.elements) throw unreadable();
  }
  return found;
}

/** A text may come in runs, and with a guide to its sound that is no part of it. */
function textOf({ name, parent, text }: Element): string {
  if (name !== "t" || parent?.name === "rPh") return "";
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

async function readTexts(file: Packed | undefined): Promise<string[]> {
  if (file && file.size > MOST.textBytes) throw tooLargeUnpacked(MOST.textBytes);
  const texts: string[] = [];
  let text = "";
  for await (const elements of elementsOf(file)) {
    for (const element of elements) {
      if (element.name === "si") texts.push(text);
      text = element.name === "si" ? "" : text + textOf(element);
    }
    if (texts.length > MOST.texts || text.length > LONGEST_ROW) throw unreadable();
  }
  return texts;
}

async function readDated(file: Packed | undefined): Promise<boolean[]> {
  const elements = await listElements(file, "numFmt", "xf");
  const dates = new Set<string | undefined>(["14", "15", "16", "17", "22"]);
  for (const { numFmtId, formatCode } of elements.map(({ attributes }) => attributes))
    if (/[dy]/i.test(formatCode?.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, "") ?? ""))
      dates.add(numFmtId);
  return elements
    .filter(({ parent }) => parent?.name === "cellXfs")
    .map(({ attributes }) => dates.has(attributes.numFmtId));
}

function shownIn({ attributes: { t: type = "n", s: style } }: Element, value: string, book: Book): string {
  if (!value || type === "e") return "";
  if (type === "s") {
    if (book.texts.length === 0) throw unreadable();
    return book.texts[Number(value)] ?? "";
  }
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return value;
  const date = book.dated[Number(style)] && new Date(book.dayZero + Math.round(Number(value) * DAY)).toJSON();
  return date ? date.slice(0, 10) : String(Number(value));
}

/** 0 for "A7", 26 for "AA7". */
function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d+/, "")].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1
  );
}

async function* sheetRows(file: Packed | undefined, book: Book): AsyncGenerator<Row> {
  let [number, column, value, length, cells] = [0, -1, "", 0, [] as string[]];
  for await (const elements of elementsOf(file)) {
    for (const element of elements) {
      const { name, attributes } = element;
      if (name === "c") {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        const shown = column >= 0 && column < MOST_COLUMNS ? shownIn(element, value, book) : "";
        if (shown.trim()) cells[column] = shown;
        [value, length] = ["", length + shown.length];
      } else if (name === "row") {
        number = Math.max(Number(attributes.r) || 0, number + 1);
        if (cells.length > 0) yield { number, cells: Array.from(cells, (cell = "") => cell) };
        [column, length, cells] = [-1, 0, []];
      } else value += name === "v" ? element.text : textOf(element);
      if (number > LAST_ROW || length + value.length > LONGEST_ROW) throw unreadable();
    }
  }
}

/** A part's name is the same in any case, and with or without its spaces escaped. */
const partName = (name: string): string =>
  path.posix.resolve("/", unescape(name).replaceAll("\\", "/")).toLowerCase();

/** The parts that one links to, by each link's id and by the last word of its type. */
async function linksOf(from: string, files: Map<string, Packed>): Promise<Map<string | undefined, string>> {
  const { dir, base } = path.posix.parse(from);
  const links = await listElements(files.get(partName(`${dir}/_rels/${base}.rels`)), "Relationship");
  return new Map(
    links.flatMap(({ attributes: { Id, Type = "", Target = "" } }) => {
      const target = partName(/^[/\\]/.test(Target) ? Target : `${dir}/${Target}`);
      return [Id, path.posix.basename(Type)].map((key) => [key, target] as const);
    }),
  );
}

/** The sheets of an XLSX file that are not hidden, or nothing for another zip. A date is given as YYYY-MM-DD. */
export async function sheetsOf(packed: Map<string, Packed>): Promise<Table[] | undefined> {
  const files = new Map([...packed].map(([name, file]) => [partName(name), file]));
  const workbook = (await linksOf("/", files)).get("officeDocument") ?? "/xl/workbook.xml";
  const parts = await listElements(files.get(workbook), "sheet", "workbookPr");
  if (parts.length === 0) return undefined;
  const links = await linksOf(workbook, files);
  const linked = (key?: string): Packed | undefined => files.get(links.get(key) ?? "");
  const from1904 = parts.some(({ attributes }) => ["1", "true"].includes(attributes.date1904 ?? ""));
  const book = {
    texts: await readTexts(linked("sharedStrings") ?? files.get("/xl/sharedstrings.xml")),
    dated: await readDated(linked("styles")),
    dayZero: Date.parse(from1904 ? "1904-01-01" : "1899-12-30"),
  };
  return parts
    .filter(({ name, attributes: { state = "visible" } }) => name === "sheet" && state === "visible")
    .slice(0, MOST.sheets)
    .map(({ attributes }) => {
      const sheet = linked(Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1]);
      if (!sheet) throw unreadable();
      return { name: attributes.name ?? "", rows: () => sheetRows(sheet, book) };
    });
}
