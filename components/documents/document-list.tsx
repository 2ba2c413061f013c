import type { ReactElement } from "react";
import type { ShownDocument } from "@/lib/common/embeds";

export function DocumentList({ documents }: { documents: ShownDocument[] }): ReactElement {
  return (
    <ul className="divide-y divide-rule">
      {documents.map(({ id, url, title, origin, extent, transcript, transcriptLabel }) => (
        <li key={id} id={`document-${id}`} className="py-3 first:pt-0">
          <a href={url} lang={title.lang} className="target link font-serif text-xl leading-snug font-medium">
            {title.text}
          </a>
          <p className="text-[0.9375rem] text-ink-soft">{[origin, extent].filter(Boolean).join(" · ")}</p>
          {transcript.text && (
            <details>
              <summary className="cursor-pointer py-2.5 font-semibold">{transcriptLabel}</summary>
              <p lang={transcript.lang} className="whitespace-pre-line">
                {transcript.text}
              </p>
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}
