import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Row } from "@/components/admin/rows";
import { LongText } from "@/components/moderation/long-text";
import { ButtonLink } from "@/components/ui/button";
import { oneLine } from "@/lib/common/text";
import { emailLink } from "@/lib/common/url";
import type { InboxMessage } from "@/lib/features/community/contact/schema";
import type { Site } from "@/lib/features/content/site/schema";
import { NoteButton } from "./note-button";

const ENDPOINT = "/api/admin/inbox";

export function InboxItem({ item, site }: { item: InboxMessage; site: Site }): ReactElement {
  const words = site.words.contact.inbox;
  const { id, email, subject, read, answeredAt, note } = item;
  const reply = `${emailLink(email)}?subject=${encodeURIComponent(`Re: ${oneLine(subject)}`)}`;
  return (
    <Row
      kicker={[!read && words.unread, answeredAt && words.answered].filter(Boolean).join(" · ")}
      title={subject}
      lang={item.language}
      facts={[`${item.firstName} ${item.lastName}`, email, site.dateTime(item.createdAt)]}
      buttons={
        <>
          <ButtonLink href={reply} look={answeredAt ? "secondary" : "primary"}>
            {words.reply}
          </ButtonLink>
          <ActionButton endpoint={ENDPOINT} body={{ id, action: answeredAt ? "unanswered" : "answered" }}>
            {answeredAt ? words.markUnanswered : words.markAnswered}
          </ActionButton>
          <NoteButton id={id} note={note} />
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
      <LongText lang={item.language} more={site.words.admin.readAll}>
        {item.message}
      </LongText>
      {(answeredAt || note) && (
        <div className="mt-4 space-y-1 border-l-2 border-gold pl-4 text-[0.9375rem]">
          {answeredAt && (
            <p className="text-ink-soft">
              {site.t("contact.inbox.answeredBy", {
                name: item.answeredBy,
                when: site.dateTime(answeredAt),
              })}
            </p>
          )}
          {note && (
            <p className="whitespace-pre-line">
              <b className="font-semibold">{words.note.label}:</b> <bdi>{note}</bdi>
            </p>
          )}
        </div>
      )}
    </Row>
  );
}
