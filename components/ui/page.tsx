import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "./button";

interface Props {
  kicker?: string;
  title: string;
  /** A line under the title. */
  intro?: ReactNode;
  /** For grids and tables. Prose and forms keep the reading width. */
  wide?: boolean;
  children?: ReactNode;
}

export function Page({ kicker, title, intro, wide, children }: Props): ReactElement {
  return (
    <div className={`pt-10 pb-16 sm:pt-16 sm:pb-24 ${wide ? "page-width" : "reading-width"}`}>
      <header className="mb-8 sm:mb-10">
        {kicker && <p className="kicker mb-3">{kicker}</p>}
        <h1 className="font-serif text-[2.375rem] leading-[1.08] font-medium tracking-tight text-balance sm:text-5xl">
          {title}
        </h1>
        {intro && <div className="mt-4 max-w-[38rem] font-serif text-xl text-ink-soft">{intro}</div>}
        <div className="mt-6 h-0.5 w-12 bg-gold" />
      </header>
      {children}
    </div>
  );
}

/** A row of buttons that stacks on a phone. */
export function Actions({
  children,
  className = "",
}: {
  children: ReactNode;
  className?: string;
}): ReactElement {
  return (
    <div className={`flex flex-col gap-3 sm:flex-row sm:flex-wrap print:hidden ${className}`}>{children}</div>
  );
}

/** Leads to the next page of an admin list, if there is one. */
export function OlderLink({ before, children }: { before?: number; children: ReactNode }): ReactNode {
  return (
    before !== undefined && (
      <ButtonLink look="secondary" href={`?before=${before}`} className="mt-6">
        {children}
      </ButtonLink>
    )
  );
}
