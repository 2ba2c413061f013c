import type { ReactElement } from "react";
import { DeskSettings } from "@/components/moderation/desk-settings";
import { QueueFilters } from "@/components/moderation/queue-filters";
import { QueueList } from "@/components/moderation/queue-list";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { findLastDecision, getDeskSettings, listQueue } from "@/lib/features/moderation/queries";
import { queueAddress } from "@/lib/features/moderation/schema";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminModeration", "desk.heading");

export default async function Desk(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const user = await requirePage("adminModeration", lang);
  const { after, ...filter } = queueAddress.parse(await props.searchParams);
  const [queue, lastDecision, settings] = await Promise.all([
    listQueue(filter, after),
    findLastDecision(user.id),
    getDeskSettings(),
  ]);
  const words = messages[lang].desk;
  return (
    <Page title={words.heading}>
      {settings.paused && (
        <Alert tone="warning" className="mb-6">
          {words.pause.on}
        </Alert>
      )}
      <DeskSettings {...settings} />
      <QueueFilters filter={filter} counts={queue.counts} />
      <QueueList {...{ queue, filter, lastDecision }} firstPage={after === undefined} />
    </Page>
  );
}
