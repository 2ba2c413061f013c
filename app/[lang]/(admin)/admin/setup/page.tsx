import { FormerSiteOffer } from "@/app/[lang]/(admin)/former-site-offer";
import { adminPage } from "@/app/[lang]/(admin)/pages";
import { PasskeyOffer } from "@/app/[lang]/(admin)/passkey-offer";
import { LinkList } from "@/components/admin/link-list";
import { Section } from "@/components/admin/section";
import { Publish, Published } from "@/components/setup/publish";
import { LinkRow, Page } from "@/components/ui/page";
import { countTrials } from "@/lib/features/campaign/petition/trials";
import { listLosses } from "@/lib/features/operations/setup/losses";
import { getProgress } from "@/lib/features/operations/setup/queries";
import { REQUIRED_STEPS, STEPS } from "@/lib/features/operations/setup/schema";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("adminSetup", "setup.heading");

export default adminPage("adminSetup", async ({ site, t, user }) => {
  const done = await getProgress();
  const words = site.words.setup;
  const next = STEPS.find((step) => !done[step]);
  const ready = REQUIRED_STEPS.every((step) => done[step]);
  return (
    <Page title={words.heading} intro={!site.published && words.intro}>
      <PasskeyOffer userId={user.id} />
      {next && !site.published && (
        <LinkRow className="mb-8" href={site.path("adminSetupStep", next)}>
          {done.name ? words.goOn : words.begin}
        </LinkRow>
      )}
      <LinkList
        links={STEPS.map((step) => ({
          href: site.path("adminSetupStep", step),
          label: words.steps[step],
          marks: [done[step] && words.done],
        }))}
      />
      {user.role === "owner" && <FormerSiteOffer site={site} />}
      {user.role === "owner" && !site.sendsMail && (
        <Section heading={t("mail.heading")}>
          <p>{t("mail.offer")}</p>
          <LinkRow look="secondary" href={site.path("adminMail")}>
            {t("mail.connect")}
          </LinkRow>
        </Section>
      )}
      {site.published ? (
        <Published site={site} voided={await countTrials({ voided: true })} />
      ) : (
        <Publish site={site} losses={await listLosses()} ready={ready} />
      )}
    </Page>
  );
});
