import type { ReactElement } from "react";
import { countApproved } from "@/lib/features/community/moderation/counts";
import type { Site } from "@/lib/features/content/site/schema";

/** On paper, one page of a list has no button to say that there are more. */
export async function PrintedPart({
  site,
  kind,
}: {
  site: Site;
  kind: "support" | "memory";
}): Promise<ReactElement> {
  const address = decodeURI(site.url(kind === "memory" ? "memories" : "support"));
  return (
    <p className="mt-3 hidden font-semibold print:block">
      {site.t(`book.printedPart.${kind}`, { count: await countApproved(kind), address })}
    </p>
  );
}
