import type { ReactElement } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { NextStep } from "@/components/site/next-step";
import { SiteProse } from "@/components/site/site-prose";
import { Page } from "@/components/ui/page";
import { Picture } from "@/components/ui/picture";
import { findPicture } from "@/lib/features/pictures/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("about", "pages.about.heading");

async function About(props: PageProps): Promise<ReactElement> {
  const site = await getSite(await langOf(props));
  const portrait = await findPicture(site.settings.PORTRAIT, site.lang);
  return (
    <Page title={translator(site.lang)("pages.about.heading", { name: site.name })} intro={site.lifeDates}>
      {portrait && (
        <Picture
          picture={portrait}
          sizes="13rem"
          loading="eager"
          className="mx-auto mb-8 w-52 sm:float-right sm:mt-2 sm:mb-4 sm:ml-8"
        />
      )}
      <SiteProse site={site} text="biography" />
      <NextStep site={site} className="clear-both pt-12" />
    </Page>
  );
}

export default inSection("about", About);
