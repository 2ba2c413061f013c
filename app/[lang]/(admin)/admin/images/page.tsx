import type { ReactElement } from "react";
import { PhotoManager } from "@/components/pictures/photo-manager";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { getSettings } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminImages", "photos.heading");

export default async function Images(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminImages", lang);
  return (
    <Page wide title={messages[lang].photos.heading}>
      <PhotoManager interval={Number((await getSettings()).SLIDE_INTERVAL)} />
    </Page>
  );
}
