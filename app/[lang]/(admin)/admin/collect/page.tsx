import { adminPage } from "@/app/[lang]/(admin)/pages";
import { Section } from "@/components/admin/section";
import { CollectorList } from "@/components/collecting/collector-list";
import { KeptHere } from "@/components/collecting/kept-here";
import { StartForm } from "@/components/collecting/start-form";
import { Alert } from "@/components/ui/alert";
import { LinkRow, Page } from "@/components/ui/page";
import { listCollectors } from "@/lib/features/campaign/collecting/queries";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("adminCollect", "collecting.admin.heading");

export default adminPage("adminCollect", async ({ site }) => {
  const { admin: words, closed } = site.words.collecting;
  const why = site.closing ? closed.over : closed.notOpen;
  return (
    <Page title={words.heading} intro={words.intro}>
      <KeptHere />
      {!site.offers("signing") && (
        <Alert tone="warning" heading={why.heading} className="mb-8">
          <p>{why.text}</p>
        </Alert>
      )}
      <p className="mb-4">{words.signsOut}</p>
      <StartForm next={site.path("collect")} />
      <ul className="mt-4 list-disc space-y-2 pl-5 text-[0.9375rem] text-ink-soft">
        <li>{words.noSignal}</li>
        <li>{words.password}</li>
      </ul>
      {site.offers("signing") && (
        <Section heading={words.paper}>
          <p>{words.paperText}</p>
          <LinkRow look="secondary" href={site.path("adminSheet")}>
            {words.sheet}
          </LinkRow>
        </Section>
      )}
      <CollectorList collectors={await listCollectors()} site={site} />
    </Page>
  );
});
