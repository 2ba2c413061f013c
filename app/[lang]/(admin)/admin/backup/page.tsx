import { adminPage } from "@/app/[lang]/(admin)/pages";
import { Disclosure } from "@/components/admin/disclosure";
import { Section } from "@/components/admin/section";
import { OffsiteSection } from "@/components/offsite/offsite-section";
import { KeyFirst, KeyProof, NewKeyButton } from "@/components/offsite/recovery-key";
import { Alert } from "@/components/ui/alert";
import { LinkRow, Page } from "@/components/ui/page";
import { apiPath } from "@/lib/common/endpoints";
import { otherLang } from "@/lib/common/language";
import { titled } from "@/lib/features/content/site/metadata";
import { getBackupStatus } from "@/lib/features/operations/backup/queries";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { messages } from "@/lib/i18n/messages";
import { env } from "@/lib/server/env";

export const generateMetadata = titled("adminBackup", "backup.heading");

export default adminPage("adminBackup", async ({ site, lang, t }) => {
  const [{ megabytes, automatic }, status] = await Promise.all([getBackupStatus(), getOffsiteStatus()]);
  const { key, store } = status;
  const when = automatic?.newest && site.dateTime(automatic.newest);
  const download = apiPath("/api/admin/export/encrypted_backup");
  const newKey = key && (
    <NewKeyButton replaces={key.folder} store={store}>
      {t("offsite.key.make")}
    </NewKeyButton>
  );
  return (
    <Page title={t("backup.heading")} intro={t("backup.intro")}>
      <KeyFirst
        about={[site.name, env().SITE_URL, site.date(new Date())].join(" · ")}
        languages={[lang, otherLang(lang)].map((each) => ({ lang: each, ...messages[each].offsite.sheet }))}
      >
        {key && !key.saved && (
          <div className="space-y-4">
            <Alert tone="warning" heading={t("offsite.key.unsaved")}>
              <p>{t("offsite.key.unsavedWhy")}</p>
            </Alert>
            <KeyProof />
            {newKey}
          </div>
        )}
        <OffsiteSection status={status} site={site} />
        <Section heading={t("backup.own.heading")}>
          <p>
            {t("backup.own.text")} {!key && t("backup.own.first")}
          </p>
          {key ? (
            <LinkRow href={download}>{t("backup.own.download")}</LinkRow>
          ) : (
            <NewKeyButton download={download}>{t("backup.own.download")}</NewKeyButton>
          )}
          <p className="text-ink-soft">{t("backup.own.size", { megabytes })}</p>
          {key?.saved && (
            <Disclosure label={t("offsite.key.lost")}>
              <p>{t("offsite.key.lostWhy")}</p>
              {newKey}
            </Disclosure>
          )}
        </Section>
        {automatic && (
          <Section heading={t("backup.automatic.heading")}>
            {automatic.overdue && <Alert tone="warning">{t("backup.automatic.overdue")}</Alert>}
            <p>{t("backup.automatic.text")}</p>
            <p className="font-semibold">
              {when ? t("backup.automatic.newest", { when }) : t("backup.automatic.notYet")}
            </p>
          </Section>
        )}
        <Section heading={t("archive.heading")}>
          <p>{t("backup.archive.text")}</p>
          <LinkRow look="secondary" href={apiPath("/api/admin/export/archive")}>
            {t("backup.archive.download")}
          </LinkRow>
        </Section>
      </KeyFirst>
    </Page>
  );
});
