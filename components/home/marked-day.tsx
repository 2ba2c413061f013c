import type { ReactElement } from "react";
import { During } from "@/components/ui/during";
import { Candle } from "@/components/ui/icon";
import { anniversariesOf } from "@/lib/common/periods";
import type { Site } from "@/lib/features/content/site/schema";

/** A line on the birthday and on the anniversary of the death, for a family that asked for it. */
export function MarkedDay({ site, renderedAt }: { site: Site; renderedAt: number }): ReactElement {
  const { BIRTH_DATE, TIME_ZONE, MARK_BIRTHDAY, MARK_ANNIVERSARY } = site.settings;
  const days = [
    ["birthday", MARK_BIRTHDAY && BIRTH_DATE],
    ["anniversary", MARK_ANNIVERSARY && site.deathDay],
  ] as const;
  return (
    <>
      {days.map(([kind, day]) => {
        if (!day) return null;
        const periods = anniversariesOf(day, TIME_ZONE, renderedAt).map(({ years, ...period }) => ({
          ...period,
          show: (
            <p
              data-passing
              className="mx-auto mb-2 flex w-fit items-center gap-2.5 font-serif text-xl leading-snug font-medium text-gold-deep md:mx-0 md:mb-6 md:text-2xl print:hidden under-alert:mx-0 under-alert:mb-1 under-alert:text-sm"
            >
              <Candle className="h-5" />
              {site.t(`home.${kind}`, { years })}
            </p>
          ),
        }));
        return <During key={kind} renderedAt={renderedAt} periods={periods} />;
      })}
    </>
  );
}
