import MarkdownIt, { type Env, type Token } from "markdown-it";
import type { Embeds } from "@/lib/common/embeds";

/** Where a text is shown. */
export interface Setting {
  embeds?: Embeds;
  /** Unique on its page. With one, the notes and their marks link to each other. */
  id?: string;
  /** The site's, for a mail or a feed: addresses are whole, styles are inline, and a recording is a link. */
  origin?: string;
  /** Its phone numbers can be tapped. Not in every text, since a case number can look like one. */
  phones?: boolean;
}

export const settingOf = (env?: Env): Setting => (env?.setting ?? {}) as Setting;

export const { escapeHtml, unescapeAll } = new MarkdownIt("zero").utils;

export const attribute = (token: Token, name: string): string => String(token.attrGet(name) ?? "");

type Attributes = Record<string, string | number | false | undefined>;

/** `inner` is HTML. Without it the element has no end tag. */
export function element(name: string, attributes: Attributes, inner?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined || value === false ? "" : ` ${key}="${escapeHtml(String(value))}"`,
  );
  return `<${name}${written.join("")}>${inner === undefined ? "" : `${inner}</${name}>`}`;
}
