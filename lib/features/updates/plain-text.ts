import { renderMarkdown } from "@/lib/common/markdown";
import { oneLine, shorten } from "@/lib/common/text";

// These read the renderer's own HTML, in which everything typed is escaped, so every "<" opens a tag.

const ESCAPED: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

function withoutTags(html: string): string {
  return html.replace(/<[^>]*>/g, "").replace(/&\w+;/g, (entity) => ESCAPED[entity] ?? entity);
}

function numbered(_list: string, start: string | undefined, items: string): string {
  let number = Number(start ?? 1);
  return `${items.replace(/<li>\s*/g, () => `${number++}. `)}\n`;
}

/** A statement as it reads in a mail: paragraphs, lists, and each link's address after its words. */
export function asPlainText(markdown: string, origin: string): string {
  const html = renderMarkdown(markdown)
    .replace(/<a href="([^"]*)"[^>]*>(.*?)<\/a>/gs, (_, href: string, words: string) =>
      href.replace(/^mailto:/, "") === words
        ? words
        : `${words} (${href.replace(/^\/(?!\/)/, `${origin}/`)})`,
    )
    .replace(/<ol(?: start="(\d+)")?>(.*?)<\/ol>/gs, numbered)
    .replace(/<li>\s*/g, "- ")
    .replace(/<\/(p|h\d|ul)>/g, "\n");
  return withoutTags(html)
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function summaryOf(markdown: string): string {
  // Only the opening is drawn, since a list shows many statements and each can be long.
  return shorten(oneLine(withoutTags(renderMarkdown(markdown.slice(0, 3000)))), 240);
}
