import { load } from "cheerio";
import { renderMarkdown } from "@/lib/common/markdown";

/** Markdown as a page shows it, for paper: list items keep their marks, and links show their addresses. */
export function paragraphsOf(markdown: string): { text: string; heading: boolean }[] {
  const $ = load(renderMarkdown(markdown));
  for (const link of $("a")
    .toArray()
    .map((element) => $(element))) {
    const address = link.attr("href") ?? "";
    if (!address.includes(link.text())) link.after($("<span>").text(` (${address})`));
  }
  for (const item of $("li")
    .toArray()
    .map((element) => $(element))) {
    const list = item.parent();
    const mark = list.is("ol") ? `${Number(list.attr("start") ?? 1) + item.index()}. ` : "• ";
    const paragraph = item.children("p").first();
    (paragraph.length > 0 ? paragraph : item).prepend($("<span>").text(mark));
  }
  const headings = $(":header")
    .toArray()
    .map((element) => $(element).text());
  return $.text()
    .split("\n")
    .filter((text) => text.trim())
    .map((text) => ({ text, heading: headings.includes(text) }));
}
