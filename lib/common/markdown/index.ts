import { files } from "./files";
import { createParser } from "./parser";
import { phones } from "./phones";
import type { Setting } from "./setting";
import { tables } from "./tables";

export { escapeHtml, unescapeAll } from "./setting";

const markdown = createParser().use(tables).use(files).use(phones);

// The page's title is its only first-level heading.
markdown.core.ruler.push("demote", ({ tokens }) => {
  for (const token of tokens) if (token.tag === "h1") token.tag = "h2";
});

/** No raw HTML gets through, and no picture but this site's, so a reader's browser calls nobody else. */
export function renderMarkdown(text: string, setting: Setting = {}): string {
  return markdown.render(text, { setting });
}
