import type { ReactElement } from "react";
import { formatDateTime } from "@/lib/common/dates";
import type { Site } from "@/lib/features/site/schema";
import type { MailingProgress } from "@/lib/features/updates/schema";
import { translator } from "@/lib/i18n/messages";
import { KeepFresh } from "./keep-fresh";

interface Props {
  site: Site;
  mailedAt: Date;
  progress: MailingProgress;
}

export function MailingReport({ site, mailedAt, progress }: Props): ReactElement {
  const t = translator(site.lang);
  const { queued, sent, waiting, held } = progress;
  const missed = queued - sent - waiting;
  return (
    <>
      <p role="status" className="font-serif text-2xl">
        {t("updates.mailing.sent", { sent, queued })}
      </p>
      <div aria-hidden className="h-1.5 bg-rule">
        <div className="h-full bg-ink" style={{ width: `${(100 * sent) / queued}%` }} />
      </div>
      {waiting > 0 && (
        <>
          <p>{t(held ? "updates.mailing.held" : "updates.mailing.going", { count: waiting })}</p>
          <p>{t("updates.mailing.toStop")}</p>
          <KeepFresh seconds={held ? 60 : 4} />
        </>
      )}
      {missed > 0 && <p>{t("updates.mailing.missed", { count: missed })}</p>}
      <p className="text-ink-soft">
        {t("updates.mailing.started", { when: formatDateTime(mailedAt, site.lang, site.settings.TIME_ZONE) })}
      </p>
    </>
  );
}
