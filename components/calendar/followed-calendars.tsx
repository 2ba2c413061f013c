import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { FoldedRow } from "@/components/admin/folded-row";
import { PagedRows } from "@/components/admin/paged-rows";
import { Alert } from "@/components/ui/alert";
import type { Followed } from "@/lib/features/campaign/calendar/importing/schema";
import type { Site } from "@/lib/features/content/site/schema";
import { ReviewButton } from "./import-form";

export function FollowedCalendars({
  calendars,
  site,
}: {
  calendars: Followed[];
  site: Site;
}): ReactElement | null {
  if (calendars.length === 0) return null;
  const { t } = site;
  return (
    <section id="followed" className="my-2">
      <h2 className="kicker pb-1">{t("calendar.follow.heading")}</h2>
      <PagedRows size={5}>
        {calendars.map(({ id, name, readAt, publishesNew, waiting, problem }) => (
          <FoldedRow
            key={id}
            title={name}
            note={
              problem
                ? t("calendar.follow.failed")
                : waiting > 0 && t("calendar.follow.waiting", { count: waiting })
            }
            facts={[
              t("calendar.follow.readAt", { when: site.dateTime(readAt) }),
              t(publishesNew ? "calendar.follow.publishes" : "calendar.follow.asks"),
            ]}
            buttons={
              <>
                <ReviewButton id={id} />
                <ActionButton
                  endpoint="/api/admin/calendars/stop"
                  body={{ id }}
                  confirm={t("calendar.follow.confirmStop")}
                >
                  {t("calendar.follow.stop")}
                </ActionButton>
              </>
            }
          >
            {problem && <Alert tone="warning">{t(problem.key, problem.values)}</Alert>}
          </FoldedRow>
        ))}
      </PagedRows>
    </section>
  );
}
