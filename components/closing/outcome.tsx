import type { ReactElement } from "react";
import { EditLink } from "@/components/editor/edit-link";
import { Prose } from "@/components/ui/prose";
import type { Closed, Site } from "@/lib/features/content/site/schema";

/** The day that the campaign closed, and what the family said. */
export function ClosingWords({ site, closing }: { site: Site; closing: Closed }): ReactElement {
  return (
    <>
      <p className="mb-4 text-ink-soft">{site.t("closing.closedOn", { day: site.date(closing.at) })}</p>
      <Prose text={closing.text} />
      <EditLink
        site={site}
        href={`${site.path("adminPetition")}?closing`}
        what={site.t("closing.form.text")}
      />
    </>
  );
}
