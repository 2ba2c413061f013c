import type { ReactElement } from "react";
import { Section } from "@/components/admin/section";
import { LOCALES } from "@/lib/common/language";
import type { Site } from "@/lib/features/content/site/schema";
import type { Figure, Trends } from "@/lib/features/operations/overview/schema";
import { RecentDays } from "./trends";

interface Props {
  figures: Figure[];
  trends: Trends;
  site: Site;
}

/** Nothing until there is something to tell. */
export function Figures({ figures, trends, site }: Props): ReactElement | null {
  const { t } = site;
  if (figures.length === 0) return null;
  return (
    <Section heading={t(site.closing ? "closing.admin.figures" : "overview.figures")}>
      <dl className="flex flex-wrap gap-x-4 gap-y-3">
        {figures.map(({ name, total, today }) => (
          <div key={name} className="flex flex-auto flex-col">
            <dt className="text-[0.9375rem]">{t(`overview.columns.${name}`)}</dt>
            <dd className="-order-1 font-serif text-2xl leading-tight font-medium">
              {total.toLocaleString(LOCALES[site.lang])}
            </dd>
            {today > 0 && <dd className="text-sm text-ink-soft">{t("overview.today", { today })}</dd>}
          </div>
        ))}
      </dl>
      <RecentDays {...trends} site={site} />
    </Section>
  );
}
