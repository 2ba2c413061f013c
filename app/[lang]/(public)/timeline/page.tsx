import type { ReactElement } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { Timeline } from "@/components/timeline/timeline";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { listTimeline } from "@/lib/features/timeline/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("timeline", "pages.timeline.heading");

async function TimelinePage(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const [site, entries] = await Promise.all([getSite(lang), listTimeline(lang)]);
  const t = translator(lang);
  return (
    <Page title={t("pages.timeline.heading")} intro={t("descriptions.timeline", { name: site.name })}>
      {entries.length === 0 && <Empty text={t("pages.timeline.empty")} className="mb-10" />}
      <Timeline site={site} entries={entries} />
    </Page>
  );
}

export default inSection("timeline", TimelinePage);
