import type { ReactElement } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { LinkList } from "@/components/admin/link-list";
import { textLink } from "@/components/editor/text-label";
import { Alert } from "@/components/ui/alert";
import type { Site } from "@/lib/features/content/site/schema";

const TEXTS = ["demand", "demandUrl", "letterSubject", "letter", "callScript", "thanksScript"] as const;

/** The bill, the letter and the call, which serve officials and legislators alike. `state` is the roster's. */
export function Asks({ site, state }: { site: Site; state?: string }): ReactElement {
  const words = site.words.legislators.admin;
  // A new site starts with Massachusetts' links.
  const stray = (["legislatorFinderUrl", "governorUrl"] as const)
    .filter((key) => state && state !== "MA" && /\b(malegislature|mass)\.gov\b/.test(site.text(key).text))
    .map((key) => ({ ...textLink(key, site), marks: [words.strayLink] }));
  return (
    <>
      {!site.has("officials") && <Alert tone="warning">{words.off}</Alert>}
      {site.closing && <Alert tone="warning">{site.t("closing.admin.notAsking")}</Alert>}
      <Disclosure label={words.demand}>
        <LinkList links={TEXTS.map((key) => textLink(key, site))} />
        {site.has("officials") && state && !site.has("scoreboard") && <p>{words.hidden}</p>}
        {site.has("officials") && (
          <a href={site.path(site.has("scoreboard") ? "scoreboard" : "officials")} className="target link">
            {site.words.admin.onSite}
          </a>
        )}
      </Disclosure>
      <LinkList links={stray} />
    </>
  );
}
