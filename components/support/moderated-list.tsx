import { useTranslations } from "next-intl";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { KeepFocus } from "@/components/admin/keep-focus";
import { TapGuard } from "@/components/admin/tap-guard";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { Failure } from "@/components/ui/failure";
import { Spinner } from "@/components/ui/spinner";
import { translated } from "@/components/ui/translated";
import type { Sent } from "@/lib/common/endpoints";
import { type ListedMessage, PAGE_SIZE } from "@/lib/features/community/support/schema";
import { MessageList } from "./message-list";
import { ModerationControls } from "./moderation-controls";
import type { ListPosition } from "./moderator-switch";

function ModeratedList({ lead, before }: ListPosition): ReactElement {
  const t = useTranslations("support.list");
  const { lang, timeZone } = useCommon();
  const [pages, setPages] = useState<ListedMessage[][]>([]);
  const [failure, setFailure] = useState<{ error: unknown }>();

  const load = useCallback((query: Sent<"/api/messages/support", "GET">) => {
    api("GET", "/api/messages/support", query).then(
      (page) => {
        setPages((loaded) => [...loaded, page]);
        setFailure(undefined);
      },
      (error: unknown) => setFailure({ error }),
    );
  }, []);
  useEffect(() => load({ message_id: lead ?? "", before: before ?? "" }), [load, lead, before]);

  // The leading message comes again in its own place.
  const messages = [...new Map(pages.flat().map((message) => [message.message_id, message])).values()];
  const next = pages.at(-1)?.[PAGE_SIZE - 1]?.message_id;
  return (
    <KeepFocus>
      <TapGuard />
      {pages.length > 0 && (
        <MessageList
          {...{ messages, lang, timeZone }}
          words={{ anonymous: t("anonymous"), empty: t("empty") }}
          frame={(message, content) => <ModerationControls message={message}>{content}</ModerationControls>}
        />
      )}
      {failure ? <Failure error={failure.error} /> : pages.length === 0 && <Spinner />}
      {next && (
        <Button look="secondary" onClick={() => load({ before: next })} className="mt-6 print:hidden">
          {t("older")}
        </Button>
      )}
    </KeepFocus>
  );
}

export default translated(ModeratedList);
