import type { ReactElement, ReactNode } from "react";
import { PostText } from "@/components/moderation/post-text";
import { Empty } from "@/components/ui/empty";
import { formatDateTime } from "@/lib/common/dates";
import type { Lang } from "@/lib/common/language";
import type { ListedMessage } from "@/lib/features/support/schema";
import { pathTo } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  messages: ListedMessage[];
  /** The message that a shared link leads to. */
  lead?: string;
  lang: Lang;
  timeZone: string;
  words: Pick<Messages["support"]["list"], "anonymous" | "empty">;
  /** For moderators: adds to a message as visitors would see it, or hides it. */
  frame?: (message: ListedMessage, content: ReactNode) => ReactNode;
}

export function MessageList({ messages, lead, lang, timeZone, words, frame }: Props): ReactElement {
  if (messages.length === 0) return <Empty text={words.empty} className="mt-6" />;
  return (
    <ul className="divide-y divide-rule">
      {messages.map((message) => {
        const { message_id: id, ts } = message;
        const content = (
          <>
            <PostText lang={message.lang}>{message.message}</PostText>
            <p className="mt-3 flex flex-wrap items-center gap-x-3 text-sm">
              <bdi className="min-w-0 font-semibold">
                {message.anon ? words.anonymous : `${message.first_name} ${message.last_name}`}
              </bdi>
              <a
                href={pathTo("supportMessage", lang, { id })}
                className="target -my-3 text-ink-soft hover:underline"
              >
                <time dateTime={ts}>{formatDateTime(ts, lang, timeZone)}</time>
              </a>
            </p>
          </>
        );
        return (
          <li
            key={id}
            className={
              id === lead
                ? "mt-6 border-b-0 border-l-4 border-l-gold bg-paper-deep p-5 sm:p-7 sm:[&_blockquote]:text-2xl"
                : "py-7"
            }
          >
            {frame ? frame(message, content) : content}
          </li>
        );
      })}
    </ul>
  );
}
