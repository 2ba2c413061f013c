import type { ReactElement } from "react";
import type { Lang } from "@/lib/common/language";
import { formatWhen, type Occurrence, titleOf, type TitleWords } from "@/lib/common/occurrences";

export type EventRow = Pick<Occurrence, "title" | "cancelled" | "start" | "end"> & {
  href: string;
  note: string;
};

export function EventList({
  rows,
  lang,
  words,
}: {
  rows: EventRow[];
  lang: Lang;
  words: TitleWords;
}): ReactElement {
  return (
    <ul className="divide-y divide-rule">
      {rows.map((row) => {
        const title = titleOf(row, lang, words);
        return (
          <li key={row.href}>
            <a href={row.href} className="group block py-4">
              <span className="block text-[0.9375rem] font-semibold text-gold-deep first-letter:uppercase">
                {formatWhen(row, lang)}
              </span>
              <span lang={title.lang} className="link my-1 block font-serif text-2xl leading-snug">
                {title.text}
              </span>
              <span className="block text-ink-soft">{row.note}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
