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
  const settings = await getSettings();
  return (
    <Page title={messages[lang].settings.heading}>
      <VideoForm setting="HOMEPAGE_YOUTUBE" current={settings.HOMEPAGE_YOUTUBE} />
      <details className="mt-12 border-t border-rule">
        <summary className="py-4 font-serif text-2xl font-medium">{messages[lang].settings.memories}</summary>
        <VideoForm setting="MEMORIES_YOUTUBE" current={settings.MEMORIES_YOUTUBE} />
      </details>
    </Page>
  );
}
