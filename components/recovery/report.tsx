import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Rows } from "@/components/admin/rows";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { Failure } from "@/components/ui/failure";
import { LinkRow } from "@/components/ui/page";
import { formatDateTime } from "@/lib/common/dates";
import type { Recovered } from "@/lib/features/operations/recovery/schema";
import { pathTo } from "@/lib/i18n/routes";

const HEADING = "mt-8 mb-2 font-serif text-2xl font-medium";

type Props = Recovered & { rescue: (owner: string) => Promise<Recovered> };

export function Report({ madeAt, attention, owners, rescue }: Props): ReactElement {
  const t = useTranslations();
  const { lang, timeZone } = useCommon();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();

  async function newPassword(owner: string): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      // The link's own address may still lead to the former server.
      location.assign(pathTo("resetPassword", lang) + new URL((await rescue(owner)).link ?? "").search);
    } catch (error) {
      setFailure({ error });
    }
    setBusy(false);
  }

  return (
    <>
      <Alert ref={takeFocus} tone="success" heading={t("recovery.back")}>
        <p>{t("recovery.asOf", { when: formatDateTime(madeAt, lang, timeZone) })}</p>
      </Alert>
      <h2 className={HEADING}>{t("recovery.needs")}</h2>
      <Rows>
        {attention.map(({ topic, text }) => (
          <li key={topic} className="py-3 wrap-anywhere">
            {text}
          </li>
        ))}
      </Rows>
      <h2 className={HEADING}>{t("recovery.waysIn")}</h2>
      <p>{t("recovery.asBefore")}</p>
      <LinkRow className="mt-4" href={pathTo("login", lang)}>
        {t("accounts.login.heading")}
      </LinkRow>
      {owners.length > 0 && <p className="mt-8">{t("recovery.forgot")}</p>}
      {owners.map(({ id, username, email }) => (
        <Button
          key={id}
          look="secondary"
          className="mt-3 w-full wrap-anywhere"
          aria-disabled={busy}
          onClick={() => void newPassword(id)}
        >
          {t("recovery.newPassword", { username, email })}
        </Button>
      ))}
      {failure && <Failure error={failure.error} />}
    </>
  );
}
