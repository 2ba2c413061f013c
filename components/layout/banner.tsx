import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";

export function Banner({ site }: { site: Site }): ReactElement {
  const { layout } = messages[site.lang];
  const [banner, hashtag] = [site.text("banner"), site.text("hashtag")];
  return (
    <aside aria-label={layout.banner} className="print:hidden">
      <a href="#content" className="fixed top-0 z-50 bg-ink p-3 text-paper not-focus:sr-only">
        {layout.skip}
      </a>
      {!site.published && (
        <p className="bg-gold px-5 py-1.5 text-center text-[0.8125rem] font-medium text-ink-deep">
          {layout.sample}
        </p>
      )}
      <div className="bg-ink text-paper">
        <p className="page-width flex flex-wrap items-baseline justify-center gap-x-6 py-2.5 text-center md:justify-between">
          <span lang={banner.lang} className="min-w-0 font-serif text-lg">
            {banner.text || site.lifeDates}
          </span>
          <span className="min-w-0 text-sm tracking-wide text-gold max-md:hidden">{hashtag.text}</span>
        </p>
      </div>
      <SignedIn as="moderator">
        <p className="border-b border-rule bg-paper-deep text-center">
          <a href={site.path("adminHome")} className="target link font-semibold">
            {messages[site.lang].admin.heading}
          </a>
        </p>
      </SignedIn>
    </aside>
  );
}
