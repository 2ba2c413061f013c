import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Section } from "@/components/admin/section";
import { ClosingForm } from "@/components/closing/closing-form";
import { ThanksForm } from "@/components/closing/thanks-form";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { findMailing, getReach } from "@/lib/features/audience/mailings/queries";
import { EVERYONE } from "@/lib/features/audience/mailings/schema";
import { previewClosing } from "@/lib/features/campaign/closing/preview";
import { draftThanks, findClosingWords } from "@/lib/features/campaign/closing/queries";
import { THE_THANKS } from "@/lib/features/campaign/closing/schema";
import { listLate } from "@/lib/features/campaign/collecting/queries";
import type { Closed, Site } from "@/lib/features/content/site/schema";

export async function ClosingPage({ site }: { site: Site }): Promise<ReactElement> {
  const words = site.words.closing;
  const preview = !site.closing && (await previewClosing(site));
  return (
    <Page title={site.t("petition.admin.heading")}>
      <h2 className="heading mb-4">{preview ? words.admin.close : words.admin.change}</h2>
      <ClosingForm stored={await findClosingWords()} closed={!preview}>
        {preview && (
          <Section heading={words.preview.heading}>
            <ul className="list-disc space-y-2 pl-5">
              {preview.changes.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
          </Section>
        )}
      </ClosingForm>
    </Page>
  );
}

export async function ThanksPage({ site }: { site: Site }): Promise<ReactElement> {
  const { heading, intro } = site.words.closing.thanks;
  return (
    <Page title={site.t("petition.admin.heading")}>
      <h2 className="heading">{heading}</h2>
      <p className="mt-1 mb-4 text-ink-soft">{intro}</p>
      <ThanksForm draft={await draftThanks()} />
    </Page>
  );
}

/** That the campaign is closed, and what is left to do. */
export async function ClosedPanel({ site, closing }: { site: Site; closing: Closed }): Promise<ReactElement> {
  const { t } = site;
  const [thanks, late] = [await findMailing(THE_THANKS), await listLate()];
  const mayThank = !thanks && site.has("mailing") && (await getReach(EVERYONE)).count > 0;
  return (
    <Alert tone="success" heading={t(`closing.${closing.outcome}`)} className="mb-4">
      <p>{t("closing.closedOn", { day: site.date(closing.at) })}</p>
      {thanks && (
        <a href={site.path("adminMailing", THE_THANKS)} className="target link">
          {t("closing.thanks.started", { day: site.date(thanks.startedAt) })}
        </a>
      )}
      {late.length > 0 && <p>{t("closing.admin.late", { count: late.length })}</p>}
      <Actions className="py-2">
        {mayThank && <ButtonLink href="?thanks">{t("closing.thanks.heading")}</ButtonLink>}
        {late.length > 0 && (
          <ActionButton
            endpoint="/api/admin/petition/void"
            body={{ voided: false, signatures: late.slice(0, 500) }}
            confirm={t("closing.admin.confirmLate")}
          >
            {t("closing.admin.countLate")}
          </ActionButton>
        )}
        <ButtonLink look="secondary" href="?closing">
          {t("closing.admin.change")}
        </ButtonLink>
        <ActionButton
          endpoint="/api/admin/campaign/reopen"
          body={undefined}
          confirm={t("closing.admin.confirmReopen")}
        >
          {t("closing.admin.reopen")}
        </ActionButton>
      </Actions>
    </Alert>
  );
}
