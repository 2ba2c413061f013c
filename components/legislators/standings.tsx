"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { api } from "@/components/ui/api";
import { NEW_TAB } from "@/components/ui/button";
import { matchesSearch } from "@/components/ui/search";
import { SearchField } from "@/components/ui/search-field";
import { useAnswer } from "@/components/ui/use-answer";
import type { Standing } from "@/lib/features/campaign/legislators/schema";
import type { Messages } from "@/lib/i18n/translator";
import { StanceMark } from "./stance-mark";

export interface ChamberList {
  heading: string;
  score: string;
  /** Each `day` is in words. */
  members: Omit<Standing, "chamber">[];
}

type Words = Pick<Messages["legislators"], "stance" | "district"> &
  Record<"find" | "search" | "shown" | "source" | "noZips", string>;

function Entry({ member, words }: { member: ChamberList["members"][number]; words: Words }): ReactElement {
  const { name, district, stance, day, source } = member;
  const link = /^(https?:\/\/|www\.)\S+$/i.test(source) && source.replace(/^www/i, "https://www");
  return (
    <li className="break-inside-avoid py-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h3 className="min-w-0 font-serif text-xl font-medium">{name}</h3>
        <StanceMark stance={stance}>{words.stance[stance]}</StanceMark>
      </div>
      <div className="text-[0.9375rem] text-ink-soft">
        <p>{`${words.district}: ${district}`}</p>
        {day && (
          <p>
            {day}
            {source && " · "}
            {link ? (
              <a href={link} {...NEW_TAB} aria-label={`${words.source}: ${name}`} className="link">
                {words.source}
              </a>
            ) : (
              source
            )}
          </p>
        )}
      </div>
    </li>
  );
}

interface Props {
  chambers: ChamberList[];
  words: Words;
  /** Stands between the search and the folded lists. */
  children: ReactNode;
}

/** The whole list is in the page, folded by chamber. Script adds only the search. */
export function Standings({ chambers, words, children }: Props): ReactElement {
  const [search, setSearch] = useState("");
  const zip = /^\s*(\d{5})[\s\d-]*$/.exec(search)?.[1];
  // The same request whatever the ZIP code, which is matched here.
  const { answer: directory, failure } = useAnswer(zip ?? "", () => api("GET", "/api/legislators"));
  const found = chambers.flatMap(({ heading, members }) =>
    members.filter(({ id, name, district, stance }) =>
      zip
        ? directory?.zips[zip]?.includes(id)
        : search.trim() && matchesSearch(search, [name, district, words.stance[stance], heading]),
    ),
  );
  const list = (members: ChamberList["members"]): ReactElement => (
    <ul className="divide-y divide-rule">
      {members.map((member) => (
        <Entry key={member.id} member={member} words={words} />
      ))}
    </ul>
  );
  return (
    <>
      <h2 className="heading part-heading mt-8 mb-4">{words.find}</h2>
      <div className="print:hidden noscript:hidden">
        <SearchField label={words.search} search={search} onSearch={setSearch} />
        <p role="status" className="mt-2 min-h-lh text-[0.9375rem]">
          {failure && words.noZips}
          {search.trim() && (!zip || directory) && `${words.shown} ${found.length}`}
        </p>
        {found.length > 0 && list(found)}
      </div>
      {children}
      <div className="my-8 divide-y divide-rule border-y border-rule">
        {chambers.map(
          ({ heading, score, members }) =>
            members.length > 0 && (
              <Disclosure
                key={heading}
                label={`${heading}: ${score}`}
                className="py-1.5 print:details-content:[content-visibility:visible]"
              >
                {list(members)}
              </Disclosure>
            ),
        )}
      </div>
    </>
  );
}
