import type { ReactElement } from "react";
import { PostText } from "@/components/moderation/post-text";
import { dayIn, formatDay } from "@/lib/common/dates";
import type { Lang } from "@/lib/common/language";
import type { ListedMessage } from "@/lib/features/community/support/schema";
import { pathTo } from "@/lib/i18n/routes";

interface Props {
  message: ListedMessage;
  lang: Lang;
  timeZone: string;
  /** The word for an author without a name. */
  anonymous: string;
}

export function Message({ message, lang, timeZone, anonymous }: Props): ReactElement {
  const { message_id: id, ts } = message;
  const day = dayIn(timeZone, new Date(ts));
  return (
    <>
      <PostText lang={message.lang}>{message.message}</PostText>
      <p className="mt-3 flex flex-wrap items-center gap-x-3 text-sm">
        <bdi className="min-w-0 font-semibold">
          {message.anon ? anonymous : `${message.first_name} ${message.last_name}`}
        </bdi>
        <a
          href={pathTo(id ? "supportMessage" : "support", lang, { id })}
          className="target -my-3 text-ink-soft hover:underline"
        >
          <time dateTime={day}>{formatDay(day, lang)}</time>
        </a>
      </p>
    </>
  );
}
