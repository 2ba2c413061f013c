import type { ReactElement } from "react";
import { EditText } from "@/components/editor/edit-link";
import { Prose } from "@/components/ui/prose";
import type { Site, TextKey } from "@/lib/features/content/site/schema";

/** One of the family's texts, with the editors' way to change it. */
export function SiteProse({
  site,
  text,
  className,
}: {
  site: Site;
  text: TextKey;
  className?: string;
}): ReactElement {
  return (
    <>
      <Prose text={site.text(text)} phones={text === "pressContact"} className={className} />
      <EditText site={site} text={text} />
    </>
  );
}
