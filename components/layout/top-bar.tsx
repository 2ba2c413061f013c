"use client";

import { useSelectedLayoutSegments } from "next/navigation";
import { type ReactElement, useSyncExternalStore } from "react";
import { LogoutButton } from "@/components/accounts/logout-button";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Candle } from "@/components/ui/icon";
import { routeInFolder } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";
import { FamilyLink } from "./family-link";
import { LanguageToggle } from "./language-toggle";
import type { NavEntry } from "./navigation";
import { OffCanvasMenu } from "./off-canvas-menu";
import { SearchLink } from "./search-link";
import { TOP_LINK, TopBarEntry } from "./top-bar-entry";

interface Props {
  name: string;
  /** The name's slug in the other language. */
  otherNameSlug: string;
  /** The slug of each of the family's pages, and the same in the other language. */
  otherSlugs: [string, string][];
  entries: NavEntry[];
  donateUrl: string;
  words: Messages["layout"]["topBar"];
}

const BAR_ID = "top-bar";

function onScroll(changed: () => void): () => void {
  addEventListener("scroll", changed, { passive: true });
  return () => removeEventListener("scroll", changed);
}

function isPastBanner(): boolean {
  return scrollY > 0 && (document.getElementById(BAR_ID)?.getBoundingClientRect().top ?? 1) <= 0;
}

/** Stays at the top once the banner has scrolled away. Its height never changes, so the page does not jump. */
export function TopBar({ name, otherNameSlug, otherSlugs, entries, donateUrl, words }: Props): ReactElement {
  const current = routeInFolder(useSelectedLayoutSegments());
  const otherSlug = current?.route === "familyPage" && new Map(otherSlugs).get(current.id ?? "");
  const stuck = useSyncExternalStore(onScroll, isPastBanner, () => false);
  // A name with two surnames takes two lines on a phone rather than be cut short.
  const nameSize = name.length > 16 ? "text-[1.0625rem] sm:text-xl" : "text-xl sm:text-2xl";
  const donate = donateUrl && (
    <ButtonLink look="gold" href={donateUrl} {...NEW_TAB}>
      {words.donate}
    </ButtonLink>
  );
  return (
    <header id={BAR_ID} className="@container sticky top-0 z-40 border-b border-rule bg-paper print:hidden">
      <div className="page-width flex min-h-16 items-center gap-x-1 xl:min-h-18 xl:gap-x-3">
        <a
          href={entries[0]?.href}
          aria-label={name}
          className={`target mr-auto origin-left font-serif font-medium sm:gap-3 ${nameSize} ${stuck ? "scale-85" : ""}`}
        >
          <Candle className="h-7 sm:h-8" />
          {/* Home opens with the name in large letters. */}
          <span
            className={`line-clamp-2 pt-1 leading-[1.15] ${current?.route === "home" && !stuck ? "invisible" : ""}`}
          >
            {name}
          </span>
        </a>
        <nav aria-label={words.label} className="hidden shrink-0 full-bar:block">
          <ul className="flex items-center">
            {entries.map((entry) => (
              <TopBarEntry key={entry.href} entry={entry} current={current} moreLabel={words.more} />
            ))}
            <li className="flex">
              <SearchLink label={words.search} />
            </li>
            <li>
              <FamilyLink words={words} className={TOP_LINK} />
            </li>
            <LogoutButton className={TOP_LINK} />
          </ul>
        </nav>
        <LanguageToggle
          page={otherSlug ? { ...current, id: otherSlug } : current}
          nameSlug={otherNameSlug}
          label={words.otherLanguage}
        />
        <div className="hidden shrink-0 @min-[46rem]:block">{donate}</div>
        <OffCanvasMenu
          entries={entries}
          current={current}
          label={words.menu}
          wayIn={
            <FamilyLink
              words={{ ...words, signIn: words.familySignIn }}
              className="target underline underline-offset-4"
            />
          }
        >
          <SearchLink label={words.search} />
          <span className="mr-auto">{donate}</span>
        </OffCanvasMenu>
      </div>
    </header>
  );
}
