import type { ReactElement } from "react";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";

/** How a page ends: with the way to help. */
export function NextStep({ site, className = "mt-12" }: { site: Site; className?: string }): ReactElement {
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
