import type { ReactElement } from "react";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";

export function SupportOrDonate({ site, className }: { site: Site; className: string }): ReactElement {
  const words = messages[site.lang];
  const donateUrl = site.text("donateUrl").text;
  return (
    <Actions className={className}>
      {site.has("support") && <ButtonLink href={site.path("support")}>{words.support.add}</ButtonLink>}
      {donateUrl && (
        <ButtonLink look="secondary" href={donateUrl} {...NEW_TAB}>
          {words.layout.topBar.donate}
        </ButtonLink>
      )}
    </Actions>
  );
}

/** How a page ends: with the way to help, if there is one. */
export function NextStep({ site }: { site: Site }): ReactElement | null {
  if (!site.has("support") && !site.text("donateUrl").text) return null;
  return (
    <div className="clear-both mt-14 border-t border-rule pt-8 print:hidden">
      <p className="font-serif text-2xl">{messages[site.lang].pages.standWith}</p>
      <SupportOrDonate site={site} className="mt-4" />
    </div>
  );
}
