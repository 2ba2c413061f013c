import type { ReactElement } from "react";
import { Icon } from "@/components/ui/icon";

export interface ListedLink {
  href: string;
  label: string;
  /** A line under the label. */
  note?: string;
  /** What needs attention, or its state. */
  mark?: string | false | null;
}

/** Rows that each lead to a page. */
export function LinkList({ heading, links }: { heading?: string; links: ListedLink[] }): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <section className="mb-10">
      {heading && <h2 className="heading mb-2">{heading}</h2>}
      <ul className="divide-y divide-rule border-y border-rule">
        {links.map(({ href, label, note, mark }) => (
          <li key={href + label}>
            <a href={href} className="flex min-h-14 items-center gap-3 py-2.5 hover:bg-paper-deep">
              <span className="min-w-0 grow">
                <span className="block font-semibold">{label}</span>
                {note && <span className="line-clamp-2 text-[0.9375rem] text-ink-soft">{note}</span>}
                {mark && <span className="kicker mt-1 block">{mark}</span>}
              </span>
              <Icon name="next" className="size-5" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
