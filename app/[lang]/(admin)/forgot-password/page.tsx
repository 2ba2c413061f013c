import type { ReactElement } from "react";
import { ForgotPasswordForm } from "@/components/accounts/forgot-password-form";
import { Section } from "@/components/admin/section";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { pathTo } from "@/lib/i18n/routes";
import { mailIsSetUp } from "@/lib/services/mail/outbox";

export const generateMetadata = titled("forgotPassword", "accounts.forgot.heading");

export default async function ForgotPassword(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const words = messages[lang].accounts.forgot;
  return (
    <Page title={words.heading} intro={mailIsSetUp() ? words.intro : words.noMail}>
      {mailIsSetUp() && (
        <section>
          <ForgotPasswordForm />
        </section>
      )}
      <Section heading={words.askHeading}>
        <p>{words.ask}</p>
        <a href={pathTo("login", lang)} className="link target">
          {words.back}
        </a>
      </Section>
    </Page>
  );
}
