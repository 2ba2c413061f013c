import type { ReactElement, ReactNode } from "react";

export function Section({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <section className="space-y-5 border-rule not-first-of-type:mt-10 not-first-of-type:border-t not-first-of-type:pt-8">
      <h2 className="heading">{heading}</h2>
      {children}
    </section>
  );
}
