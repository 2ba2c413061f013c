import { unescape } from "node:querystring";
import { load } from "cheerio";
import type { Embeds } from "@/lib/common/embeds";
import { renderMarkdown } from "@/lib/common/markdown";
import { parseUrl } from "@/lib/common/url";
import { absoluteUrl } from "@/lib/server/env";
import { COLORS } from "./sheets";
import type { Look, Span } from "./typesetter";

interface Place {
  role: "body" | "heading" | "subheading" | "note";
  /** How many lists and quotations it is in. */
  depth: number;
  quoted?: boolean;
}

export interface Photo {
  name: string;
  width: number;
  height: number;
}

export type Block =
  | ({ kind: "text"; spans: Span[]; mark?: string } & Place)
  | { kind: "table"; rows: Span[][][] }
  | { kind: "photo"; photo: Photo; caption: string; credit: string }
  | { kind: "rule" };

const LOOKS: Partial<Record<string, Look>> = {
  em: { italic: true },
  strong: { bold: true },
  th: { bold: true },
  s: { struck: true },
  sup: { raised: true, scale: 0.65 },
  small: { scale: 0.8, bold: false, color: COLORS.soft },
};
const BLOCK = /^(p|div|h\d|[ou]l|li|blockquote|figure|figcaption|details|table|hr)$/;

/** An address to be read and typed: whole, and with its accents. */
export function printedAddress(href: string): string {
  const whole = parseUrl(href) ? href : (parseUrl(href, absoluteUrl("/"))?.href ?? href);
  return whole.replace(/(%[89A-F][\dA-F])+/gi, (letters) => unescape(letters));
}

/** Markdown for paper, where links show their addresses. Without `embeds` it has no photos. */
export function blocksOf(markdown: string, embeds?: Embeds): Block[] {
  const $ = load(renderMarkdown(markdown, { embeds }));
  type Node = ReturnType<ReturnType<typeof $>["contents"]>[number];
  for (const element of $("a")) {
    const link = $(element);
    const address = printedAddress(link.attr("href") ?? "");
    if (!address.includes(link.text())) link.after($("<small>").text(` (${address})`));
  }
  // In brackets too, as in a bill, since the line is lost on whoever copies the words or listens to them.
  $("s").before("[").after("]");
  for (const mark of $("sup")) $(mark).text($(mark).text().slice(1, -1));

  // A recording is its title over its transcript.
  $("summary").remove();
  $(".source > figcaption").wrapInner("<h3>");

  const blocks: Block[] = [];
  let mark: string | undefined;

  function addPhoto(image: Node): void {
    const { src = "", width, height } = $(image).attr() ?? {};
    const words = $(image).next("figcaption");
    const credit = words.find("small").remove().text();
    const photo = { name: src.replace(/.*\//, ""), width: Number(width), height: Number(height) };
    blocks.push({ kind: "photo", photo, caption: words.text().trim(), credit });
    words.empty();
  }

  function spansOf(node: Node, outer?: Look): Span[] {
    if (node.type === "text") return [{ text: node.data.replaceAll("\n", " "), look: outer }];
    if (!("attribs" in node)) return [];
    if (node.name === "img") addPhoto(node);
    if (node.name === "br") return [{ text: "\n" }];
    const look = LOOKS[node.name] ? { ...outer, ...LOOKS[node.name] } : outer;
    return node.children.flatMap((child) => spansOf(child, look));
  }

  function read(nodes: Node[], place: Place): void {
    let spans: Span[] = [];
    function endText(): void {
      if (spans.some(({ text }) => text.trim())) {
        blocks.push({ kind: "text", spans, mark, ...place });
        mark = undefined;
      }
      spans = [];
    }
    for (const node of nodes) {
      if (!("attribs" in node) || !BLOCK.test(node.name)) {
        spans.push(...spansOf(node));
        continue;
      }
      endText();
      const [{ name, attribs }, element] = [node, $(node)];
      if (name === "hr") blocks.push({ kind: "rule" });
      else if (name === "table") {
        const rows = element.find("tr").toArray();
        const cellsOf = (row: Node): Span[][] => Array.from($(row).children(), (cell) => spansOf(cell));
        blocks.push({ kind: "table", rows: rows.map(cellsOf) });
      } else {
        const list = element.parent();
        if (name === "li")
          mark = list.is("ol") ? `${Number(list.attr("start") ?? 1) + element.index()}.` : "•";
        const heading = /^h\d$/.test(name) && (name === "h2" ? "heading" : "subheading");
        const quotes = name === "blockquote" || name === "details";
        read(node.children, {
          role: heading || (attribs.class === "notes" ? "note" : place.role),
          depth: place.depth + Number(name === "li" || quotes),
          quoted: place.quoted || quotes,
        });
        if (name === "li") mark = undefined;
      }
    }
    endText();
  }

  read($("body").contents().toArray(), { role: "body", depth: 0 });
  return blocks;
}
