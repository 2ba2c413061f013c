import type { CSSProperties, ReactElement } from "react";
import { EditLink, EditText } from "@/components/editor/edit-link";
import { OneStep } from "@/components/site/one-step";
import { ARCH, Portrait } from "@/components/site/portrait";
import { Candle } from "@/components/ui/icon";
import type { ShownPicture } from "@/lib/common/pictures";
import type { Site } from "@/lib/features/content/site/schema";
import { MarkedDay } from "./marked-day";

interface Props {
  site: Site;
  portrait: ShownPicture | null;
  renderedAt: number;
}

const NICHE =
  "absolute left-1/2 aspect-7/8 h-full w-auto max-w-full -translate-x-1/2 md:static md:aspect-4/5 md:h-auto md:w-72 md:translate-x-0 lg:w-96";

function nameSize({ length }: string): string {
  if (length > 30) return "text-[min(1.75rem,12vw)] md:text-5xl under-alert:text-[min(1.375rem,8vw)]";
  return length > 16
    ? "text-[min(2.125rem,14vw)] md:text-6xl under-alert:text-[min(1.625rem,8vw)]"
    : "text-[min(2.625rem,18vw)] md:text-6xl lg:text-7xl under-alert:text-[min(2rem,9vw)]";
}

/** In rem: the top bar, the family's banner and the sample's notice. */
function roomAbove(site: Site): number {
  const lines = Math.ceil(site.text("banner").text.length / 36);
  return 4 + (lines && 1.25 + 1.5 * lines) + (site.published ? 0 : 2);
}

/**
 * The person first, then one thing to do. On a phone the portrait takes what the words leave of the first screen, and
 * under an alert it stands beside the name.
 */
export function Hero({ site, portrait, renderedAt }: Props): ReactElement {
  const words = site.words;
  const says = site.text("howTheyDied").text ? "howTheyDied" : "tagline";
  const sentence = site.text(says);
  return (
    <header
      data-hero
      style={{ "--above": `${roomAbove(site)}rem` } as CSSProperties}
      className="page-width flex min-h-[min(100svh-var(--above),41rem)] flex-col items-center justify-center gap-5 py-5 text-center md:min-h-0 md:flex-row md:gap-14 md:py-14 lg:gap-20 under-alert:grid under-alert:min-h-0 under-alert:grid-cols-[120px_minmax(0,1fr)] under-alert:gap-x-3 under-alert:gap-y-1 under-alert:text-left"
    >
      <div className="relative max-h-[340px] min-h-[112px] w-full grow md:max-h-none md:w-auto md:shrink-0 md:grow-0 under-alert:mb-2 under-alert:h-[124px]">
        {portrait ? (
          <Portrait
            picture={portrait}
            sizes="(min-width: 62rem) 24rem, (min-width: 48rem) 18rem, 298px"
            className={NICHE}
          />
        ) : (
          <div className={`${ARCH} ${NICHE} flex items-end justify-center bg-ink text-paper`}>
            <Candle className="h-3/5" />
          </div>
        )}
      </div>
      <div className="max-w-full min-w-0 md:max-w-xl md:text-left under-alert:contents">
        <div>
          <MarkedDay site={site} renderedAt={renderedAt} />
          <p className="kicker mb-4 max-md:sr-only">{words.layout.inMemory}</p>
          <h1
            className={`font-serif leading-[1.05] font-medium tracking-tight text-balance ${nameSize(site.name)}`}
          >
            {site.name}
          </h1>
          <p className="mt-1 font-serif text-balance text-ink-soft md:mt-4 md:text-xl under-alert:text-sm">
            {site.lifeDates}
          </p>
        </div>
        <div className="col-span-2">
          <p
            lang={sentence.lang}
            className={`mt-2.5 font-serif leading-[1.3] text-pretty empty:hidden md:mt-7 ${sentence.text.length > 110 ? "text-lg md:text-2xl" : "text-[1.1875rem] md:text-[1.75rem]"}`}
          >
            {sentence.text}
          </p>
          {sentence.text && <EditText site={site} text={says} floats />}
          <OneStep site={site} className="mt-4 min-h-12 px-10 md:mt-9 under-alert:w-full" />
          <p className="empty:hidden">
            {says === "tagline" && <EditText site={site} text="howTheyDied" />}
            <EditLink site={site} href={site.path("adminSetup")} what={words.admin.pages.adminSetup} />
          </p>
        </div>
      </div>
    </header>
  );
}
