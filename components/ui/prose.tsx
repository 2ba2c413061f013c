import { type ReactElement, useId } from "react";
import type { RichText } from "@/lib/common/embeds";
import { renderMarkdown } from "@/lib/common/markdown";

/** A drop cap would split a number, and suits neither a sign nor a script without capitals. */
const OPENS_WITH_LETTER = /^<p>(?:<(?:em|strong|a)\b[^>]*>)*[\p{Lu}\p{Ll}]/u;

interface Props {
  text: RichText;
  /** What the anchors of its notes begin with, where a link to one must outlast changes to the page. */
  id?: string;
  /** Makes its phone numbers links. */
  phones?: boolean;
  className?: string;
}

/** `site.text()` brings its photos along. Any other text gets them from `withEmbeds`. */
export function Prose({ text, id: given, phones, className = "" }: Props): ReactElement | null {
  const own = useId();
  const id = given ?? own;
  if (!text.text) return null;
  const html = renderMarkdown(text.text, { id, embeds: text.embeds, phones });
  return (
    <div
      lang={text.lang}
      className={`prose ${className}${phones ? "[&_a]:inline-block [&_a]:max-w-full [&_a]:py-1.5" : ""}`}
      data-opens-with-letter={OPENS_WITH_LETTER.test(html) ? "" : undefined}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
