import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import { EditText } from "@/components/editor/edit-link";
import { Carousel } from "@/components/pictures/carousel";
import { SiteProse } from "@/components/site/site-prose";
import { ButtonLink } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import { Video } from "@/components/ui/video";
import type { ShownPicture } from "@/lib/common/pictures";
import type { Site } from "@/lib/features/content/site/schema";
import { MoreLink } from "./part";

/** The short biography, the video and the slides. */
export function Story({ site, slides }: { site: Site; slides: ShownPicture[] }): ReactElement {
  const words = site.words.site.home;
  const { HOMEPAGE_YOUTUBE, SLIDE_INTERVAL } = site.settings;
  // Until the family has said how the person died, it stands under the name.
  const tagline = site.text("howTheyDied").text ? site.text("tagline") : null;
  return (
    <div className="space-y-10 bg-paper-deep py-12 empty:hidden md:space-y-14 md:py-20">
      {(tagline?.text || site.text("shortBiography").text) && (
        <section className="reading-width">
          <h2 className="heading mb-5">{site.t("site.home.story", { name: site.name })}</h2>
          {tagline?.text && (
            <div className="mb-6 font-serif text-2xl leading-snug text-pretty text-ink-soft">
              <p lang={tagline.lang}>{tagline.text}</p>
              <EditText site={site} text="tagline" />
            </div>
          )}
          <SiteProse site={site} text="shortBiography" className="drop-cap mb-3" />
          {site.has("about") && <MoreLink href={site.path("about")}>{words.continue}</MoreLink>}
        </section>
      )}
      {(HOMEPAGE_YOUTUBE || slides.length > 0) && (
        <div className="page-width max-w-4xl space-y-10">
          <Video url={HOMEPAGE_YOUTUBE} title={site.name} />
          {slides.length > 0 && (
            <Carousel slides={slides} interval={Number(SLIDE_INTERVAL)} words={words.carousel} />
          )}
        </div>
      )}
      <SignedIn as="editor">
        <Actions className="page-width justify-center">
          <ButtonLink look="secondary" href={site.path("adminSettings")}>
            {words.changeVideo}
          </ButtonLink>
          <ButtonLink look="secondary" href={site.path("adminImages")}>
            {words.editSlides}
          </ButtonLink>
        </Actions>
      </SignedIn>
    </div>
  );
}
