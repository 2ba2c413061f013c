import { inSection } from "@/app/[lang]/(public)/section";
import { OneStep } from "@/components/site/one-step";
import { Page } from "@/components/ui/page";
import { VolunteerForm } from "@/components/volunteers/volunteer-form";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("volunteer", "volunteers.heading");

export default inSection("volunteer", ({ site }) => {
  const { heading, intro, form } = site.words.volunteers;
  const ways: Record<string, string> = { ...form.ways };
  if (!site.has("signing")) ways.flyers = site.t("closing.flyers");
  if (site.closing) delete ways.calls;
  return (
    <Page title={heading} intro={intro}>
      <VolunteerForm
        words={{ ...form, ways }}
        informed={site.has("mailing") && site.words.supporters.informed}
        next={<OneStep site={site} after="volunteer" />}
      />
    </Page>
  );
});
