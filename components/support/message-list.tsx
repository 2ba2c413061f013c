import type { ReactElement, ReactNode } from "react";
import { Empty } from "@/components/ui/empty";
import type { Lang } from "@/lib/common/language";
import type { ListedMessage } from "@/lib/features/community/support/schema";
import type { Messages } from "@/lib/i18n/translator";
import { Message } from "./message";

interface Props {
  messages: ListedMessage[];
  lang: Lang;
  timeZone: string;
  words: Pick<Messages["support"]["list"], "anonymous" | "empty">;
  /** For moderators: adds to a message as visitors would see it, or hides it. */
  frame?: (message: ListedMessage, content: ReactNode) => ReactNode;
}

export function MessageList({ messages, lang, timeZone, words, frame }: Props): ReactElement {
  if (messages.length === 0) return <Empty text={words.empty} className="mt-6" />;
  return (
    <ul className="divide-y divide-rule">
      {messages.map((message) => {
        const content = <Message {...{ message, lang, timeZone }} anonymous={words.anonymous} />;
        return (
          <li key={message.message_id || message.ts} className="py-7">
            {frame ? frame(message, content) : content}
          </li>
        );
      })}
    </ul>
  );
}
