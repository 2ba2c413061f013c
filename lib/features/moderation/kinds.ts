import type { RouteName } from "@/lib/i18n/routes";
import type { MessageKey } from "@/lib/i18n/translator";
import type { PostKind } from "@/lib/server/generated/client";

interface Kind {
  /** The public page of an approved post. It takes the post's id. */
  page: RouteName;
  /** The mail to the author on approval. Both texts get `name`; the body, `share` and `withdraw` too. */
  notice: { subject: MessageKey; body: MessageKey };
}

/** All that the desk needs to know about each kind of post. */
export const KINDS: Record<PostKind, Kind> = {
  support: {
    page: "supportMessage",
    notice: { subject: "support.notice.subject", body: "support.notice.body" },
  },
};
