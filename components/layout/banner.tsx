import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import type { Site } from "@/lib/features/content/site/schema";
import { OldBrowser } from "./old-browser";
import { SkipLink } from "./skip-link";

export function Banner({ site }: { site: Site }): ReactElement {
  const { layout } = site.words;
  const [banner, hashtag] = [site.text("banner"), site.text("hashtag")];
  return (
    <aside aria-label={layout.banner}>
      <SkipLink>{layout.skip}</SkipLink>
      <OldBrowser>{layout.oldBrowser}</OldBrowser>
      {/* A printed page says whose it is, and where the rest can be found. */}
      <p className="mb-10 hidden justify-between gap-8 border-b border-ink pb-2 text-sm print:flex">
        <span className="min-w-0">{site.t("layout.inMemoryOf", { name: site.name })}</span>
        <span>{new URL(site.url("home")).host}</span>
      </p>
      {!site.published && (
        <p className="bg-gold px-5 py-1.5 text-center text-[0.8125rem] font-medium text-ink-deep print:-mt-8 print:mb-6 print:bg-transparent print:p-0 print:text-left">
          {site.fictional ? layout.sample : layout.preparing}
        </p>
      )}
      {/* Home gives the dates itself, and on a phone has room for the banner or an alert. */}
      <div
        className={`bg-ink text-paper print:hidden max-md:[body:has(#site-alert:not([hidden])):has([data-hero])_&]:hidden ${banner.text ? "" : site.lifeDates ? "[body:has([data-hero])_&]:hidden" : "hidden"}`}
      >
        <p className="page-width flex flex-wrap items-baseline justify-center gap-x-6 py-2.5 text-center md:justify-between">
          <span lang={banner.lang} className="min-w-0 font-serif text-lg leading-snug text-balance">
            {banner.text || site.lifeDates}
          </span>
          <span className="min-w-0 text-sm tracking-wide text-gold max-md:hidden">{hashtag.text}</span>
        </p>
      </div>
      <SignedIn as="moderator">
        <p className="border-b border-rule bg-paper-deep text-center print:hidden">
          <a href={site.path("adminHome")} className="target link font-semibold">
            {site.words.admin.heading}
          </a>
        </p>
      </SignedIn>
    </aside>
  );
}
