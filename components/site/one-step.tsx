import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";
import type { Part, RouteName } from "@/lib/i18n/routes";

/** The ways to help, in the order that they are offered, each with its page. */
const STEPS = {
  signing: "petition",
  support: "support",
  officials: "officials",
  mailing: "updates",
  standouts: "standouts",
  volunteer: "volunteer",
} satisfies Partial<Record<Part | RouteName, RouteName>>;

type Step = keyof typeof STEPS;

interface Props {
  site: Site;
  /** What the visitor has just done. A thank-you gives this, and is handed the result as a prop. */
  after?: Step;
  className?: string;
}

/** One clear thing to do: the first way to help that is switched on, or the one that follows `after`. */
export function OneStep({ site, after, className = "" }: Props): ReactElement | null {
  const steps = Object.keys(STEPS) as Step[];
  const start = after ? steps.indexOf(after) + 1 : 0;
  const step = [...steps.slice(start), ...steps].find((each) => each !== after && site.offers(each));
  if (!step) return null;
  return (
    <ButtonLink href={site.path(STEPS[step])} className={`print:hidden ${className}`}>
      {messages[site.lang].layout.steps[step]}
    </ButtonLink>
  );
}
