import { inSection } from "@/app/[lang]/(public)/section";
import { SignedIn } from "@/components/accounts/signed-in";
import { ContactForm } from "@/components/contact/contact-form";
import { handlingOf, WitnessNote } from "@/components/contact/handling";
import { EditText } from "@/components/editor/edit-link";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("contact", "contact.heading");

export default inSection("contact", ({ site }) => {
  const words = site.words.contact;
  return (
    <Page title={words.heading} wide>
      <div className="grid grid-cols-1 gap-8 lg:grid-cols-[2fr_3fr] lg:gap-20">
        <div>
          <p className="prose">
            {words.intro}{" "}
            {site.has("support") && (
              <>
                {words.publicInstead} <a href={site.path("support")}>{words.supportLink}</a>.
              </>
            )}
          </p>
          <WitnessNote site={site} warning={words.witness.warning} />
          <h2 className="kicker mb-1">{words.handling.heading}</h2>
          <ul className="list-disc space-y-1 pl-5 text-[0.9375rem] marker:text-gold-deep">
            {handlingOf(site).map((fact) => (
              <li key={fact}>{fact}</li>
            ))}
          </ul>
          <p className="empty:hidden">
            <EditText site={site} text="lawyer" named />
            <EditText site={site} text="signalUrl" />
          </p>
          <SignedIn as="editor">
            <ButtonLink look="secondary" href={site.path("adminInbox")} className="mt-6">
              {words.inbox.heading}
            </ButtonLink>
          </SignedIn>
        </div>
        <div>
          <ContactForm words={words.form} />
        </div>
      </div>
    </Page>
  );
});
