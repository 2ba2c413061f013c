import { adminPage } from "@/app/[lang]/(admin)/pages";
import { ModerationSettings } from "@/components/moderation/settings";
import { QueueList } from "@/components/moderation/queue-list";
import { QueueSearch } from "@/components/moderation/queue-search";
import { QueueViews } from "@/components/moderation/queue-views";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import {
  findLastDecision,
  getModerationSettings,
  listQueue,
} from "@/lib/features/community/moderation/queries";
import { queueAddress } from "@/lib/features/community/moderation/schema";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("adminModeration", "moderation.heading");

export default adminPage("adminModeration", async ({ site, user, query }) => {
  const { after, ...filter } = queueAddress.parse(query);
  const [queue, lastDecision, settings] = await Promise.all([
    listQueue(filter, after),
    findLastDecision(user.id),
    getModerationSettings(),
  ]);
  const words = site.words.moderation;
  return (
    <Page title={words.headings[filter.view]}>
      {settings.paused && (
        <Alert tone="warning" className="mb-6">
          {words.pause.on}
        </Alert>
      )}
      <QueueViews filter={filter} counts={queue.counts} />
      <QueueSearch filter={filter} />
      <QueueList
        {...{ queue, filter, lastDecision }}
        firstPage={after === undefined}
        mayErase={user.role === "owner"}
      />
      <ModerationSettings {...settings} />
    </Page>
  );
});
