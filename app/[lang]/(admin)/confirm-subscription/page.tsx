import type { ReactElement } from "react";
import { LinkAction } from "@/components/mail/link-action";
import { OneStep } from "@/components/site/one-step";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { findLink } from "@/lib/services/mail/links";

export const generateMetadata = titled("confirmSubscription", "updates.confirm.heading");

export default async function ConfirmSubscription(props: PageProps & QueryProps): Promise<ReactElement> {
  const [site, key] = await Promise.all([langOf(props).then(getSite), keyOf(props)]);
  const t = translator(site.lang);
  return (
    <Page title={t("updates.confirm.heading")}>
      {(await findLink("confirmSubscription", key)) ? (
        <LinkAction
          endpoint="/api/updates/confirm"
          linkKey={key}
          button={t("updates.confirm.button")}
          done={t("updates.confirm.done")}
          next={<OneStep site={site} after="mailing" />}
        >
          <p>{t("updates.confirm.text", { name: site.name })}</p>
        </LinkAction>
      ) : (
        <>
          <Alert tone="warning">{t("mail.link.dead")}</Alert>
          {site.has("mailing") && (
            <ButtonLink href={site.path("updates")} className="mt-8">
              {t("updates.confirm.again")}
            </ButtonLink>
          )}
        </>
      )}
    </Page>
  );
}
