import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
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
    <li className="py-6">
      {!read && <p className="kicker mb-1">{words.unread}</p>}
      <h2 lang={item.language} className="font-serif text-2xl leading-tight font-medium">
        {subject}
      </h2>
      <p className="mt-1 text-sm text-ink-soft">
        <bdi>{`${item.firstName} ${item.lastName}`}</bdi> · {email}
        <br />
        {formatDateTime(item.createdAt, site.lang, site.settings.TIME_ZONE)}
      </p>
      <p lang={item.language} dir="auto" className="mt-3 font-serif text-lg whitespace-pre-line">
        {item.message}
      </p>
      <div className="mt-4 flex flex-wrap gap-2">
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
      </div>
    </li>
  );
}
