import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import { ContactForm } from "@/components/contact/contact-form";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { pathTo } from "@/lib/i18n/routes";

export const generateMetadata = titled("contact", "contact.heading");

export default async function Contact(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const words = messages[lang].contact;
  return (
    <Page title={words.heading} wide>
      <div className="grid grid-cols-1 gap-10 lg:grid-cols-[2fr_3fr] lg:gap-20">
        <div>
          <div className="prose">
            <p>{words.intro}</p>
            <p>
              {words.publicInstead} <a href={pathTo("support", lang)}>{words.supportLink}</a>.
            </p>
          </div>
          <SignedIn as="editor">
            <ButtonLink look="secondary" href={pathTo("adminInbox", lang)} className="mt-6">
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
}
