import type { ReactElement } from "react";
import { EditText } from "@/components/editor/edit-link";
import { NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import type { Site } from "@/lib/features/content/site/schema";

/** The bill or demand, as a page's opening line. */
export function Demand({ site }: { site: Site }): ReactElement {
  const words = site.words.legislators.demand;
  const [{ lang, text }, url] = [site.text("demand"), site.text("demandUrl").text];
  return (
    <>
      <p className="kicker">{site.closing ? site.words.closing.scoreboard.kicker : words.kicker}</p>
      <p lang={lang} className="text-ink">
        {text}
      </p>
      <EditText site={site} text="demand" />
      {url && (
        <a href={url} {...NEW_TAB} className="target link font-sans text-base font-medium text-ink">
          {words.link}
          <Icon name="outside" className="size-4" />
        </a>
      )}
    </>
  );
}
