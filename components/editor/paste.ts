import Turndown from "turndown";
import { fromPlainText, tidy } from "@/lib/common/pasted-text";

const styleOf = (node: HTMLElement): string => node.getAttribute("style") ?? "";
const wrapped = (mark: string) => (content: string) => (content.trim() ? mark + content + mark : content);

const converter = new Turndown({ headingStyle: "atx", bulletListMarker: "-", br: "" })
  .addRule("unseen", {
    filter: (node) => ["STYLE", "SCRIPT", "TITLE", "IMG"].includes(node.nodeName),
    replacement: () => "",
  })
  .addRule("code", { filter: ["code", "pre"], replacement: (content) => content })
  // Word writes a list as paragraphs that begin with a drawn bullet.
  .addRule("Word's bullets", {
    filter: (node) => /mso-list:\s*ignore/i.test(styleOf(node)),
    replacement: (content) => (/\d/.test(content) ? "1. " : "- "),
  })
  // Google Docs styles spans, and wraps everything in a <b> that is not bold.
  .addRule("styled bold", {
    filter: (node) => node.nodeName === "SPAN" && /font-weight:\s*(bold|[6-9]00)/.test(styleOf(node)),
    replacement: wrapped("**"),
  })
  .addRule("styled italics", {
    filter: (node) => node.nodeName === "SPAN" && /font-style:\s*italic/.test(styleOf(node)),
    replacement: wrapped("_"),
  })
  .addRule("false bold", {
    filter: (node) => node.nodeName === "B" && /font-weight:\s*normal/.test(styleOf(node)),
    replacement: (content) => content,
  });

/** What is on the clipboard as clean Markdown: emphasis, headings, lists and links, and nothing else. */
export function pastedMarkdown(clipboard: DataTransfer): string {
  const html = clipboard.getData("text/html");
  if (!/<(p|h[1-6]|li|b|strong|i|em|a)[\s>]/i.test(html))
    return fromPlainText(clipboard.getData("text/plain"));
  return tidy(converter.turndown(new DOMParser().parseFromString(html, "text/html").body));
}
