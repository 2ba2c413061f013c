import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Row } from "@/components/admin/rows";
import { PostText } from "@/components/moderation/post-text";
import { ButtonLink } from "@/components/ui/button";
import { formatDateTime } from "@/lib/common/dates";
import { oneLine } from "@/lib/common/text";
import type { InboxMessage } from "@/lib/features/contact/schema";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";

const ENDPOINT = "/api/admin/inbox";

export function InboxItem({ item, site }: { item: InboxMessage; site: Site }): ReactElement {
  const words = messages[site.lang].contact.inbox;
  const { id, email, subject, read } = item;
  const reply = `mailto:${encodeURIComponent(email).replace("%40", "@")}?subject=${encodeURIComponent(`Re: ${oneLine(subject)}`)}`;
  return (
    <Row
      kicker={!read && words.unread}
      title={subject}
      lang={item.language}
      facts={[
        `${item.firstName} ${item.lastName}`,
        email,
        formatDateTime(item.createdAt, site.lang, site.settings.TIME_ZONE),
      ]}
      buttons={
        <>
          <ButtonLink href={reply}>{words.reply}</ButtonLink>
          <ActionButton endpoint={ENDPOINT} body={{ id, action: read ? "unread" : "read" }}>
            {read ? words.markUnread : words.markRead}
          </ActionButton>
          <ActionButton
            endpoint={ENDPOINT}
            body={{ id, action: "delete" }}
            look="danger"
            confirm={words.confirmDelete}
          >
            {words.delete}
          </ActionButton>
        </>
      }
    >
      <div className="mt-3">
        <PostText lang={item.language}>{item.message}</PostText>
      </div>
    </Row>
  );
}
