import type { ReactElement } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { FormerSite } from "@/components/setup/former-site";
import type { Site } from "@/lib/features/content/site/schema";
import { hasImported } from "@/lib/features/operations/former-site/undo";

export async function FormerSiteOffer({ site }: { site: Site }): Promise<ReactElement> {
  return (
    <Disclosure label={site.t("former.heading")} className="my-4">
      <FormerSite imported={await hasImported()} />
    </Disclosure>
  );
}
