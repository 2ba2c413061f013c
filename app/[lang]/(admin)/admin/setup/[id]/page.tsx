import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { TextsForm } from "@/components/editor/texts-form";
import { DatesForm } from "@/components/setup/dates-form";
import { PicturesForm } from "@/components/setup/pictures-form";
import { Page } from "@/components/ui/page";
import { getDates, getSitePictures } from "@/lib/features/setup/queries";
import { type Step, STEP_TEXTS, STEPS } from "@/lib/features/setup/schema";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { listTexts } from "@/lib/features/texts/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminSetupStep", "setup.heading");

async function StepForm({ step, next }: { step: Step; next: string }): Promise<ReactElement> {
  if (step === "portrait") return <PicturesForm pictures={await getSitePictures()} next={next} />;
  if (step !== "dates") return <TextsForm texts={await listTexts(STEP_TEXTS[step])} next={next} />;
  const dates = await getDates();
  return (
    <DatesForm
      dates={dates}
      zones={[...new Set([dates.timeZone, ...Intl.supportedValuesOf("timeZone")])].sort()}
      next={next}
    />
  );
}

export default async function SetupStep(props: PageProps<{ id: string }>): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminSetupStep", lang);
  const [site, { id }] = await Promise.all([getSite(lang), props.params]);
  const place = STEPS.findIndex((step) => step === id);
  const [step, following] = [STEPS[place], STEPS[place + 1]];
  if (!step) redirect(site.path("adminSetup"));
  const t = translator(lang);
  // Once the site is published, a step is a page of its own rather than one of a series.
  const next =
    following && !site.published ? site.path("adminSetupStep", following) : site.path("adminSetup");
  return (
    <Page
      kicker={site.published ? undefined : t("setup.step", { place: place + 1, count: STEPS.length })}
      title={t(`setup.steps.${step}`)}
      wide={step === "story"}
    >
      <StepForm step={step} next={next} />
      <a href={next} className="target link mt-4">
        {t(site.published ? "setup.back" : "setup.skip")}
      </a>
    </Page>
  );
}
