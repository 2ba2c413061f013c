import type { ReactElement } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { NextStep } from "@/components/site/next-step";
import { SiteProse } from "@/components/site/site-prose";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("petition", "layout.pages.petition");

async function Petition(props: PageProps): Promise<ReactElement> {
  const site = await getSite(await langOf(props));
  const t = translator(site.lang);
  return (
    <Page title={t("layout.pages.petition")} intro={t("pages.petition.intro", { name: site.name })}>
      <SiteProse site={site} text="petition" className="sm:text-[1.375rem]" />
      <NextStep site={site} />
    </Page>
  );
}

export default inSection("petition", Petition);
