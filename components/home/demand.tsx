import type { ReactElement } from "react";
import { Progress } from "@/components/petition/progress";
import { ButtonLink } from "@/components/ui/button";
import type { Localized } from "@/lib/common/language";
import type { Tally } from "@/lib/features/campaign/petition/schema";
import type { Site } from "@/lib/features/content/site/schema";

interface Props {
  site: Site;
  demand: Localized;
  tally: Tally;
}

export function Demand({ site, demand, tally }: Props): ReactElement {
  const words = site.words.home.demand;
  return (
    <section className="bg-ink text-paper print:bg-transparent print:text-ink">
      <div className="page-width grid grid-cols-1 items-center gap-x-20 gap-y-7 py-10 md:py-16 lg:grid-cols-[minmax(0,1fr)_36%]">
        <div>
          <h2 className="kicker text-gold">{words.heading}</h2>
          <p
            lang={demand.lang}
            className="mt-3 font-serif text-2xl leading-[1.25] text-pretty md:text-[2.125rem]"
          >
            {demand.text}
          </p>
        </div>
        <div className="space-y-5 bg-paper p-5 text-ink sm:p-7">
          <Progress tally={tally} site={site} />
          <ButtonLink href={site.path("petition")} className="w-full print:hidden">
            {words.sign}
          </ButtonLink>
        </div>
      </div>
    </section>
  );
}
