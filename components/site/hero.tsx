import type { ReactElement } from "react";
import { EditLink } from "@/components/editor/edit-link";
import { Candle } from "@/components/ui/icon";
import { Picture } from "@/components/ui/picture";
import type { ShownPicture } from "@/lib/common/pictures";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";
import { OneStep } from "./one-step";

/** The person first, then one thing to do. */
export function Hero({ site, portrait }: { site: Site; portrait: ShownPicture | null }): ReactElement {
  const words = messages[site.lang];
  const tagline = site.text("tagline");
  return (
    <header className="page-width flex flex-col items-center justify-center gap-6 pt-7 pb-12 text-center md:flex-row md:gap-14 md:py-20 lg:gap-20">
      {portrait && (
        <Picture
          picture={portrait}
          sizes="(min-width: 62rem) 22rem, (min-width: 48rem) 16rem, 11rem"
          loading="eager"
          fetchPriority="high"
          className="aspect-4/5 w-44 shrink-0 rounded-t-full object-cover outline outline-offset-6 outline-gold md:w-64 lg:w-88"
        />
      )}
      <div className={`max-w-full min-w-0 md:max-w-xl ${portrait ? "md:text-left" : ""}`}>
        {!portrait && <Candle className="mx-auto my-6 h-14" />}
        <p className="kicker">{words.layout.inMemory}</p>
        <h1 className="mt-2 font-serif text-[2.75rem] leading-none font-medium tracking-tight text-balance md:mt-4 md:text-6xl lg:text-7xl">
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
