import type { MarkdownIt } from "markdown-it";
import { phoneLink, splitAtPhones } from "@/lib/common/phones";
import { element, escapeHtml, settingOf } from "./setting";

function withCalls(text: string): string {
  return splitAtPhones(text)
    .map((piece, at) => (at % 2 ? element("a", { href: phoneLink(piece) }, piece) : escapeHtml(piece)))
    .join("");
}

/** Makes links of the phone numbers that are not in one. */
export function phones(parser: MarkdownIt): void {
  parser.core.ruler.push("phones", ({ tokens, env }) => {
    if (!settingOf(env).phones) return;
    let inLink = false;
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      if (token.tag === "a") inLink = token.nesting === 1;
      if (token.type === "text" && !inLink)
        Object.assign(token, { type: "html_inline", content: withCalls(token.content) });
    }
  });
}
