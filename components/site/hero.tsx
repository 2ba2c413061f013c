import type { ReactElement } from "react";
import { EditLink } from "@/components/editor/edit-link";
import { Candle } from "@/components/ui/icon";
import { Picture } from "@/components/ui/picture";
import type { ShownPicture } from "@/lib/common/pictures";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";
import { OneStep } from "./one-step";

const NICHE = "aspect-4/5 w-44 shrink-0 rounded-t-full outline outline-offset-6 outline-gold md:w-64";

/** The person first, then one thing to do. */
export function Hero({ site, portrait }: { site: Site; portrait: ShownPicture | null }): ReactElement {
  const words = messages[site.lang];
  const tagline = site.text("tagline");
  const nameSize =
    site.name.length > 30
      ? "text-[min(2.125rem,14vw)] md:text-5xl"
      : "text-[min(2.75rem,18vw)] md:text-6xl lg:text-7xl";
  return (
    <header className="page-width flex flex-col items-center justify-center gap-7 pt-9 pb-12 text-center md:flex-row md:gap-14 md:py-20 lg:gap-20">
      {portrait ? (
        <Picture
          picture={portrait}
          sizes="(min-width: 62rem) 22rem, (min-width: 48rem) 16rem, 11rem"
          loading="eager"
          fetchPriority="high"
          className={`${NICHE} object-cover lg:w-88`}
        />
      ) : (
        <div className={`${NICHE} flex items-end justify-center bg-ink text-paper`}>
          <Candle className="h-3/5" />
        </div>
      )}
      <div className="max-w-full min-w-0 md:max-w-xl md:text-left">
        <p className="kicker">{words.layout.inMemory}</p>
        <h1
          className={`mt-3 font-serif leading-[1.05] font-medium tracking-tight text-balance md:mt-4 ${nameSize}`}
        >
          {site.name}
        </h1>
        <p className="mt-3 font-serif text-lg text-balance text-ink-soft md:mt-4 md:text-xl">
          {site.lifeDates}
        </p>
        <p
          lang={tagline.lang}
          className="mt-4 font-serif text-[1.375rem] leading-snug text-pretty empty:hidden md:mt-7 md:text-[1.75rem]"
        >
          {tagline.text}
        </p>
        <p className="empty:hidden">
          <EditLink site={site} href={site.path("adminSetup")} what={words.admin.pages.adminSetup.label} />
        </p>
        <OneStep site={site} className="mt-6 px-8 md:mt-9" />
      </div>
    </header>
  );
}
