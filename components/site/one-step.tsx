import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { Site } from "@/lib/features/content/site/schema";
import { type Way, waysToHelp } from "./ways";

interface Props {
  site: Site;
  /** What the visitor has just done. A thank-you gives this, and is handed the result as a prop. */
  after?: Way;
  className?: string;
}

/** One clear thing to do: the first way to help that is switched on, or the one that follows `after`. */
export function OneStep({ site, after, className = "" }: Props): ReactNode {
  const labels: Partial<Record<Way, string>> = site.words[site.closing ? "closing" : "layout"].steps;
  // A way that is not for everyone, such as sharing a memory, has no label as a step.
  const step = waysToHelp(site, after).find(({ way }) => labels[way]);
  return (
    step && (
      <ButtonLink href={step.href} className={`print:hidden ${className}`}>
        {labels[step.way]}
      </ButtonLink>
    )
  );
}
