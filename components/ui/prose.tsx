import type { ReactElement } from "react";
import type { Localized } from "@/lib/common/language";
import { renderMarkdown } from "@/lib/common/markdown";

export function Prose({
  text,
  className = "",
}: {
  text: Localized;
  className?: string;
}): ReactElement | null {
  if (!text.text) return null;
  return (
    <div
      lang={text.lang}
      className={`prose ${className}`}
      dangerouslySetInnerHTML={{ __html: renderMarkdown(text.text) }}
    />
  );
}
