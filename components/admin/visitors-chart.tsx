import type { ReactElement } from "react";
import { formatDay } from "@/lib/common/dates";
import type { Lang } from "@/lib/common/language";
import type { DayVisits } from "@/lib/features/visits/schema";
import { translator } from "@/lib/i18n/messages";
import { Disclosure } from "./disclosure";
import { Section } from "./section";

export function VisitorsChart({ days, lang }: { days: DayVisits[]; lang: Lang }): ReactElement | null {
  const t = translator(lang);
  const most = Math.max(...days.map(({ visitors }) => visitors));
  if (most === 0) return null;
  const summary = t("admin.chart.summary", { today: days.at(-1)?.visitors ?? 0, most, days: days.length });
  return (
    <Section heading={t("admin.chart.heading")}>
      <p>{summary}</p>
      <div aria-hidden className="flex h-28 items-end gap-0.5 border-b border-ink">
        {days.map(({ day, visitors }) => (
          <div
            key={day}
            style={{ height: `${(100 * visitors) / most}%` }}
            className="min-h-px flex-1 bg-ink last:bg-gold"
          />
        ))}
      </div>
      <p aria-hidden className="mt-1! flex justify-between gap-3 text-sm text-ink-soft">
        <span>{days[0] && formatDay(days[0].day, lang)}</span>
        <span>{t("pages.timeline.today")}</span>
      </p>
      <Disclosure label={t("admin.chart.numbers")}>
        <dl className="divide-y divide-rule text-sm">
          {days.toReversed().map(({ day, visitors }) => (
            <div key={day} className="flex flex-wrap justify-between gap-x-3 py-1.5">
              <dt>{formatDay(day, lang)}</dt>
              <dd className="tabular-nums">{t("admin.chart.visitors", { count: visitors })}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </Section>
  );
}
