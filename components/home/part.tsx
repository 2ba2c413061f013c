import type { ReactElement, ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { WhenNear } from "@/components/ui/when-near";

export function MoreLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <a href={href} className="target gap-1 font-semibold print:hidden">
      <span className="link">{children}</span>
      <Icon name="next" className="size-4" />
    </a>
  );
}

interface Props {
  heading: string;
  /** The page that has the rest. */
  more: { href: string; label: string };
  children: ReactNode;
}

/** The newest few of a longer list. */
export function Part({ heading, more, children }: Props): ReactElement {
  return (
    <section className="page-width my-12 md:my-20">
      <h2 className="heading part-heading">{heading}</h2>
      <WhenNear>{children}</WhenNear>
      <MoreLink href={more.href}>{more.label}</MoreLink>
    </section>
  );
}
