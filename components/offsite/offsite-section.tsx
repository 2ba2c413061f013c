import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Disclosure } from "@/components/admin/disclosure";
import { Section } from "@/components/admin/section";
import { Alert } from "@/components/ui/alert";
import { Actions } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import type { Site } from "@/lib/features/content/site/schema";
import type { OffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { KEPT_MONTHS } from "@/lib/features/operations/offsite/schema";
import { CopyNow } from "./copy-now";
import { StoreForm } from "./store-form";

export function OffsiteSection({ status, site }: { status: OffsiteStatus; site: Site }): ReactElement {
  const { state, copiedAt, failure, shared, store, key } = status;
  const { t, lang } = site;
  const steps = (
    <div>
      {Object.values(site.words.offsite.stores).map(({ name, steps: text }) => (
        <Disclosure key={name} label={name}>
          <Prose text={{ lang, text }} className="text-lg" />
        </Disclosure>
      ))}
    </div>
  );
  if (!store)
    return (
      <Section heading={t("offsite.heading")}>
        <p>{t("offsite.why")}</p>
        {steps}
        <StoreForm />
      </Section>
    );
  const { endpoint, bucket, keyId } = store;
  return (
    <Section heading={t("offsite.heading")}>
      {(failure || state === "stopped") && (
        <Alert tone="warning" heading={t(state === "stopped" ? "offsite.stopped" : "offsite.failed")}>
          {failure && <p>{t(`offsite.failure.${failure}`)}</p>}
        </Alert>
      )}
      {shared && (
        <Alert tone="warning" heading={t("offsite.shared")}>
          <p>{t("offsite.sharedWhy")}</p>
        </Alert>
      )}
      <p className="font-semibold">
        {copiedAt ? t("offsite.last", { when: site.dateTime(copiedAt) }) : t("offsite.starting")}
      </p>
      <p>{t("offsite.daily", { months: KEPT_MONTHS })}</p>
      <p className="wrap-anywhere text-ink-soft">
        {t("offsite.fields.endpoint")}: {endpoint}
        <br />
        {t("offsite.fields.bucket")}: {bucket}
      </p>
      <CopyNow first={state === "starting" && !failure && !!key?.saved} />
      <Disclosure label={t("offsite.change.label")}>
        <p>{t("offsite.change.what")}</p>
        {steps}
        <StoreForm stored={{ endpoint, bucket, keyId }} />
        <Actions>
          <ActionButton
            endpoint="/api/admin/offsite/disconnect"
            body={undefined}
            look="danger"
            confirm={t("offsite.change.confirm")}
          >
            {t("offsite.change.disconnect")}
          </ActionButton>
        </Actions>
      </Disclosure>
    </Section>
  );
}
