import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { formatDay } from "@/lib/common/dates";
import type { Mark, Result } from "@/lib/features/content/search/schema";
import type { Site } from "@/lib/features/content/site/schema";

export type Outcome = { problem: string } | { results: Result[]; page: number; more: boolean };

function Marked({ text, marks }: { text: string; marks: Mark[] }): ReactElement {
  return (
    <>
      {marks.flatMap(([start, end], place) => [
        text.slice(marks[place - 1]?.[1], start),
        <mark key={start} className="bg-gold/35 text-ink">
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(marks.at(-1)?.[1])}
    </>
  );
}

/** Where the words stand deep in a long page, the browser scrolls to them. */
function linkTo({ url, excerpt, marks }: Result): string {
  const [[start, end] = []] = marks.excerpt;
  if (!excerpt.startsWith("…") || /[#.]/.test(url)) return url;
  const words = excerpt.slice(start, end) + (/^(?: [\p{L}\p{N}]+){1,2}/u.exec(excerpt.slice(end))?.[0] ?? "");
  return `${url}#:~:text=${encodeURIComponent(words)}`;
}

interface Props {
  site: Site;
  typed: string;
  /** None before the first search. */
  outcome?: Outcome;
}

export function SearchPage({ site, typed, outcome }: Props): ReactElement {
  const words = site.words.search;
  const problem = outcome && "problem" in outcome && outcome.problem;
  const found = outcome && "results" in outcome && outcome;
  const pageAt = (page: number): string =>
    `${site.path("search")}?${new URLSearchParams({ q: typed, page: String(page) })}`;
  return (
    <Page title={words.heading}>
      <form role="search" action={site.path("search")} className="mb-6 print:hidden">
        <label htmlFor="q" className="font-semibold">
          {words.label}
        </label>
        <p
          id="q-hint"
          role={problem ? "alert" : undefined}
          className={problem ? "font-semibold text-danger" : "text-ink-soft"}
        >
          {problem || words.hint}
        </p>
        <div className="mt-2 flex flex-wrap gap-2">
          <input
            id="q"
            name="q"
            type="search"
            defaultValue={typed}
            autoFocus={!outcome}
            aria-describedby="q-hint"
            className="input min-w-0 grow basis-40"
          />
          <Button type="submit">{words.heading}</Button>
        </div>
      </form>
      {found && found.results.length === 0 && !found.more && (
        <Empty heading={words.nothing} text={words.advice} />
      )}
      {found && (
        <>
          <ol aria-label={words.results} className="divide-y divide-rule empty:hidden">
            {found.results.map((result, place) => (
              <li key={place} className="py-4">
                <p className="text-sm text-ink-soft">
                  {words.kinds[result.kind]}
                  {result.day && ` · ${formatDay(result.day, site.lang)}`}
                </p>
                <h2 lang={result.lang} className="font-serif text-xl leading-snug font-medium">
                  <a href={linkTo(result)} className="target">
                    <span className="link">
                      <Marked text={result.title} marks={result.marks.title} />
                    </span>
                  </a>
                </h2>
                <p lang={result.lang} className="font-serif text-lg empty:hidden">
                  <Marked text={result.excerpt} marks={result.marks.excerpt} />
                </p>
              </li>
            ))}
          </ol>
          <Pager
            older={found.more ? pageAt(found.page + 1) : undefined}
            newest={found.page > 1 ? pageAt(1) : undefined}
            words={{ older: words.more, newest: words.first }}
          />
        </>
      )}
    </Page>
  );
}
