import type { ReactElement } from "react";
import { ResetPasswordForm } from "@/components/accounts/reset-password-form";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { describeResetLink } from "@/lib/features/accounts/reset-links";
import { titled } from "@/lib/features/site/metadata";
import { translator } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { pathTo } from "@/lib/i18n/routes";

export const generateMetadata = titled("resetPassword", "accounts.reset.heading");

export default async function ResetPassword(props: PageProps & QueryProps): Promise<ReactElement> {
  const [lang, key] = await Promise.all([langOf(props), keyOf(props)]);
  const t = translator(lang);
  const link = await describeResetLink(key);
  if (!link) {
    return (
      <Page title={t("accounts.reset.heading")} intro={t("mail.link.dead")}>
        <ButtonLink href={pathTo("forgotPassword", lang)}>{t("accounts.reset.again")}</ButtonLink>
      </Page>
    );
  }
  return (
    <Page title={t("accounts.reset.heading")} intro={t("accounts.reset.intro", { username: link.username })}>
      {link.endsCodes && (
        <Alert tone="warning" className="mb-6">
          {t("accounts.reset.endsCodes")}
        </Alert>
      )}
      <ResetPasswordForm linkKey={key} />
    </Page>
  );
}
