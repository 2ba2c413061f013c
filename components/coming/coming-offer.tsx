import type { ReactElement, ReactNode } from "react";
import { OneStep } from "@/components/site/one-step";
import type { Site } from "@/lib/features/content/site/schema";
import { ComingProvider } from "./coming-context";

/** Offers "I'm coming" for the dates inside it, unless that is switched off. */
export function OfferComing({ site, children }: { site: Site; children: ReactNode }): ReactElement {
  const offer = {
    words: site.words.coming.form,
    asksEmail: site.sendsMail,
    informed: site.has("mailing") && site.words.supporters.informed,
    next: <OneStep site={site} after="standouts" />,
  };
  return <ComingProvider offer={site.has("coming") ? offer : null}>{children}</ComingProvider>;
}
