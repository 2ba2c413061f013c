import type { ReactElement } from "react";
import { LinkAnswer } from "@/components/coming/link-answer";
import { PlanSummary } from "@/components/coming/plan-summary";
import { OneStep } from "@/components/site/one-step";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { findByLink } from "@/lib/features/coming/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("confirmComing", "coming.link.heading");

export default async function ConfirmComing(props: PageProps & QueryProps): Promise<ReactElement> {
  const [lang, key] = await Promise.all([langOf(props), keyOf(props)]);
  const [site, found] = await Promise.all([getSite(lang), findByLink(key)]);
  const { coming, mail } = messages[lang];
  return (
    <Page title={coming.link.heading}>
      {found ? (
        <>
          <PlanSummary plan={found.plan} lang={lang} />
          <LinkAnswer
            linkKey={key}
            confirmed={found.confirmed}
            words={coming.link}
            next={<OneStep site={site} after="standouts" />}
          />
        </>
      ) : (
        <Alert tone="warning">{mail.link.dead}</Alert>
      )}
    </Page>
  );
}
