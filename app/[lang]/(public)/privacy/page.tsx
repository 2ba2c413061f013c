import { publicPage } from "@/app/[lang]/(public)/section";
import { handlingOf, WitnessNote } from "@/components/contact/handling";
import { ErasureForm } from "@/components/supporters/erasure-form";
import { Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { findTracking } from "@/lib/features/audience/mail/queries";
import { hasImportedPosts } from "@/lib/features/community/moderation/queries";
import { titled } from "@/lib/features/content/site/metadata";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { KEPT_MONTHS } from "@/lib/features/operations/offsite/schema";
import { env } from "@/lib/server/env";

export const generateMetadata = titled("privacy", "supporters.privacy.heading");

/** It cannot be switched off: the way to be erased must stay while anything is held. */
export default publicPage(async ({ site, lang }) => {
  const tracking = await findTracking();
  const { heading, intro, page, erase, form } = site.words.supporters.privacy;
  const parts = [
    page.reading,
    env().CAPTCHA === "recaptcha" ? page.recaptcha : "",
    page.kept,
    site.has("contact") ? `## ${site.words.contact.privacyHeading}\n\n${handlingOf(site).join(" ")}` : "",
    site.words.collecting.privacy,
    site.words.imports.privacy,
    tracking ? site.words.mail.privacy[tracking] : "",
    page.howLong,
    page.backups,
    (await getOffsiteStatus()).store
      ? site.t("supporters.privacy.page.offsite", { months: KEPT_MONTHS })
      : "",
  ];
  return (
    <Page title={heading} intro={intro}>
      <Prose text={{ lang, text: parts.join("\n\n") }} />
      <WitnessNote site={site} warning={site.words.contact.witness.privacy} />
      <h2 className="heading part-heading mt-14 mb-5">{erase.heading}</h2>
      <div className="prose mb-6">
        <p>{erase.what}</p>
        {(!site.sendsMail || (await hasImportedPosts())) && (
          <p>
            {site.sendsMail ? site.words.former.erasing.author : erase.noMail}{" "}
            {site.has("contact") && <a href={site.path("contact")}>{site.words.contact.heading}</a>}
          </p>
        )}
      </div>
      {site.sendsMail && <ErasureForm words={form} />}
    </Page>
  );
});
