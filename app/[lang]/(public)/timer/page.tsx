import type { ReactElement } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { EditLink } from "@/components/editor/edit-link";
import { NextStep } from "@/components/site/next-step";
import { Timer } from "@/components/site/timer";
import { Page } from "@/components/ui/page";
import { dayIn, formatDay } from "@/lib/common/dates";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages, translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("timer", "pages.timer.heading");

async function ElapsedTime(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const site = await getSite(lang);
  const t = translator(lang);
  const since = Date.parse(site.settings.TIME_OF_DEATH);
  const day = formatDay(dayIn(site.settings.TIME_ZONE, since), lang);
  return (
    <Page title={t("pages.timer.heading", { name: site.name })} intro={t("pages.timer.since", { day })}>
      <Timer since={since} drawnAt={new Date().getTime()} words={messages[lang].pages.timer.units} />
      <EditLink site={site} href={site.path("adminSetupStep", "dates")} what={t("setup.steps.dates")} />
      <NextStep site={site} />
    </Page>
  );
}

export default inSection("timer", ElapsedTime);
