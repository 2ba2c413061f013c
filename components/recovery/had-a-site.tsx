import type { ReactElement } from "react";
import { withQuery } from "@/lib/common/endpoints";
import type { Site } from "@/lib/features/content/site/schema";

/** Stands ahead of the form for the first account, which would close this way. */
export function HadASite({ site, invitationKey }: { site: Site; invitationKey?: string }): ReactElement {
  return (
    <p className="-mt-4 mb-5">
      <a href={withQuery(site.path("recover"), { key: invitationKey })} className="link target font-semibold">
        {site.words.recovery.offer}
      </a>
    </p>
  );
}
