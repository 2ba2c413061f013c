import type { ReactElement } from "react";
import { NextStep } from "@/components/site/next-step";
import { Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { Video } from "@/components/ui/video";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("memories", "pages.memories.heading");

export default async function Memories(props: PageProps): Promise<ReactElement> {
  const site = await getSite(await langOf(props));
  const title = translator(site.lang)("pages.memories.heading", { name: site.name });
  return (
    <Page title={title} intro={site.lifeDates}>
      <Prose text={site.text("obituary")} />
      <Video url={site.settings.MEMORIES_YOUTUBE} title={title} className="mt-10" />
      <NextStep site={site} />
    </Page>
  );
}
