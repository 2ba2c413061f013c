import type { ReactElement } from "react";
import { VideoForm } from "@/components/site/video-form";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { getSettings } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminSettings", "settings.heading");

export default async function Settings(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminSettings", lang);
  return (
    <Page title={messages[lang].settings.heading}>
      <VideoForm current={(await getSettings()).HOMEPAGE_YOUTUBE} />
    </Page>
  );
}
