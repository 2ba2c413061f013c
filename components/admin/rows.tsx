import { Children, type ReactElement, type ReactNode } from "react";
import { Empty } from "@/components/ui/empty";

/** Every admin list. Straight under a section's heading, it shares the heading's rule. */
export function Rows({ children, empty }: { children: ReactNode; empty?: string }): ReactElement {
  if (empty && Children.count(children) === 0) return <NoRows>{empty}</NoRows>;
  return (
    <ul className="divide-y divide-rule border-y border-rule empty:hidden [h2+&]:mt-0! [h2+&]:border-t-0">
      {children}
    </ul>
  );
}

interface Props {
  kicker?: string | false;
  title: string;
  titleAs?: "h2" | "h3";
  /** The title's, if a visitor wrote it. */
  lang?: string;
  /** Small lines under the title. Empty ones are left out. */
  facts: (string | false | null)[];
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A person or a message, with what can be done about it. */
export function Row({
  kicker,
  title,
  titleAs: Title = "h2",
  lang,
  facts,
  buttons,
  children,
}: Props): ReactElement {
  return (
    <li className="py-6">
      {kicker && <p className="kicker mb-1">{kicker}</p>}
      <Title lang={lang} className="font-serif text-2xl leading-tight font-medium">
        <bdi>{title}</bdi>
      </Title>
      <div className="mt-1 text-[0.9375rem] text-ink-soft">
        {facts.map((fact, place) => fact && <p key={place}>{fact}</p>)}
      </div>
      {children}
      {buttons && (
        <div role="group" aria-label={title} className="mt-4 flex flex-wrap gap-2 [&>:is(a,button)]:px-3">
          {buttons}
        </div>
      )}
    </li>
  );
}

/** A few words, and one button beside them. */
export function ShortRow({ children, button }: { children: ReactNode; button: ReactNode }): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-3 py-3">
      <div className="min-w-0 grow basis-36">{children}</div>
      {button}
    </li>
  );
}

/** Stands in for an empty list. */
export function NoRows({ children }: { children: string }): ReactElement {
  return <Empty text={children} className="my-6" />;
}
