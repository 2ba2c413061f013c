import type { ReactElement, ReactNode } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import { OfferComing } from "@/components/coming/coming-offer";
import { ShareGroup } from "@/components/sharing/share-group";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { LinkRow } from "@/components/ui/page";
import { type Occurrence, titleOf } from "@/lib/common/occurrences";
import { shareLinks } from "@/lib/common/share-links";
import type { Site } from "@/lib/features/content/site/schema";
import { editorPath } from "./editor-path";
import { EventDetails } from "./event-details";
import { shareOf } from "./event-share";

interface Props {
  site: Site;
  occurrence: Occurrence;
  comingCount: number;
  /** The way to other dates. */
  children: ReactNode;
}

/** Where a shared link leads. Its heading is smaller than other pages', so that WhatsApp is on a phone's first screen. */
export function EventPage({ site, occurrence, comingCount, children }: Props): ReactElement {
  const { lang } = site;
  const { calendar, sharing } = site.words;
  const title = titleOf(occurrence, lang, calendar.event);
  const url = site.url("standout", occurrence.id);
  const share = shareOf(occurrence, lang, { title: title.text, url, hashtag: site.text("hashtag").text });
  const { WhatsApp, ...links } = shareLinks(share);
  const size =
    title.text.length > 45 ? "text-[min(1.5rem,10vw)] sm:text-4xl" : "text-[min(2rem,12vw)] sm:text-5xl";
  const lead = (
    <ButtonLink data-sharing href={WhatsApp} className="min-h-12 max-sm:w-full print:hidden" {...NEW_TAB}>
      {site.t("sharing.on", { network: "WhatsApp" })}
    </ButtonLink>
  );
  return (
    <article className="reading-width pt-6 pb-16 sm:pt-16 sm:pb-24">
      <h1
        lang={title.lang}
        className={`mb-4 font-serif leading-[1.08] font-medium tracking-tight text-balance sm:mb-8 ${size}`}
      >
        {title.text}
      </h1>
      <OfferComing site={site}>
        <EventDetails
          {...{ occurrence, url, lang }}
          timeZone={site.settings.TIME_ZONE}
          words={calendar}
          page={{ comingCount, lead }}
        />
      </OfferComing>
      <div data-sharing className="mt-5 print:hidden">
        <h2 className="kicker mb-2">{sharing.label}</h2>
        <ShareGroup share={share} links={links} words={sharing} />
      </div>
      <SignedIn as="editor">
        <LinkRow href={editorPath(occurrence, lang)} className="mb-6">
          {calendar.dialog.edit}
        </LinkRow>
      </SignedIn>
      {children}
    </article>
  );
}
