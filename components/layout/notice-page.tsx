import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import type { Site } from "@/lib/features/content/site/schema";

type Notice = "missing" | "underConstruction" | "putAway";

export function NoticePage({ site, notice }: { site: Site; notice: Notice }): ReactElement {
  const { site: words, oops } = site.words;
  return (
    <Page title={words[notice].heading} intro={site.t(`site.${notice}.text`, { name: site.name })}>
      <Actions>
        <ButtonLink href={site.path("home")}>{oops.home}</ButtonLink>
        {notice === "putAway" && site.has("about") && (
          <ButtonLink look="secondary" href={site.path("about")}>
            {site.t("site.about.heading", { name: site.name })}
          </ButtonLink>
        )}
      </Actions>
    </Page>
  );
}
