import type { ReactElement } from "react";
import { InboxItem } from "@/components/contact/inbox-item";
import { OutboxNotice } from "@/components/mail/outbox-notice";
import { OlderLink, Page } from "@/components/ui/page";
import { listInbox } from "@/lib/features/contact/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { beforeOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";
import { getOutboxStatus } from "@/lib/services/mail/outbox";

export const generateMetadata = titled("adminInbox", "contact.inbox.heading");

export default async function Inbox(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminInbox", lang);
  const [site, page, outbox] = await Promise.all([
    getSite(lang),
    listInbox(await beforeOf(props)),
    getOutboxStatus(),
  ]);
  const words = messages[lang].contact.inbox;
  return (
    <Page title={words.heading} intro={page.messages.length > 0 ? words.intro : words.empty}>
      <OutboxNotice status={outbox} lang={lang} />
      <ul className="divide-y divide-rule">
        {page.messages.map((item) => (
          <InboxItem key={item.id} item={item} site={site} />
        ))}
      </ul>
      <OlderLink before={page.next}>{words.older}</OlderLink>
    </Page>
  );
}
