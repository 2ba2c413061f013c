import type { ReactElement } from "react";
import { Alert } from "@/components/ui/alert";
import type { Lang } from "@/lib/common/language";
import { translator } from "@/lib/i18n/messages";
import type { OutboxStatus } from "@/lib/services/mail/outbox";

/** Says in plain words why mail is not going out. Nothing while all is well. */
export function OutboxNotice({ status, lang }: { status: OutboxStatus; lang: Lang }): ReactElement | null {
  const t = translator(lang);
  const { setUp, trouble, waiting, failed } = status;
  const reason = setUp ? trouble : "notSetUp";
  if (!reason && !failed) return null;
  return (
    <Alert tone="warning" className="mb-8">
      {reason && <p>{t(`mail.trouble.${reason}`)}</p>}
      {waiting > 0 && <p>{t("mail.waiting", { count: waiting })}</p>}
      {failed > 0 && <p>{t("mail.failed", { count: failed })}</p>}
    </Alert>
  );
}
