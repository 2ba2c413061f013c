import type { ReactElement } from "react";
import type { Line } from "@/lib/common/folded-series";
import { formatWhen, titleOf } from "@/lib/common/occurrences";
import type { Site } from "@/lib/features/content/site/schema";
import { LaterDates } from "./later-dates";

export function EventList({ lines, site }: { lines: Line[]; site: Site }): ReactElement {
  const { lang } = site;
  const words = site.words.calendar.event;
  return (
    <ul className="divide-y divide-rule">
      {lines.map((line) => {
        const { first, later } = line;
        const title = titleOf(first, lang, words);
        return (
          <li key={first.id}>
            <a
              href={first.id ? site.path("standout", first.id) : undefined}
              className={`block pt-4 ${later.length > 0 ? "" : "pb-4"}`}
            >
              <span className="block text-[0.9375rem] font-semibold text-balance text-gold-deep first-letter:uppercase">
                {formatWhen(first, lang)}
              </span>
              <span
                lang={title.lang}
                className={`my-1 block font-serif text-2xl leading-snug ${first.id ? "link" : ""}`}
              >
                {title.text}
              </span>
              <span className="block text-ink-soft">{first.location}</span>
            </a>
            <LaterDates calendarUrl={site.path("standouts")} {...{ line, lang, words }} />
          </li>
        );
      })}
    </ul>
  );
}
