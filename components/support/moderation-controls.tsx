import { Menu, MenuButton, MenuItem, MenuItems } from "@headlessui/react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { usePost } from "@/components/admin/use-post";
import { FoldedNotice } from "@/components/moderation/folded-notice";
import { takeFocus } from "@/components/ui/alert";
import { api, ApiError } from "@/components/ui/api";
import { buttonClass } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Icon } from "@/components/ui/icon";
import type { Verdict } from "@/lib/features/community/moderation/schema";
import type { ListedMessage } from "@/lib/features/community/support/schema";
import type { ReviewStatus } from "@/lib/server/generated/client";

const BADGES: Record<ReviewStatus, string> = { U: "bg-ink", A: "bg-success", R: "bg-danger" };

interface Props {
  message: ListedMessage;
  /** The message as visitors would see it. */
  children: ReactNode;
}

export function ModerationControls({ message, children }: Props): ReactElement {
  const t = useTranslations("support.moderation");
  const ask = useTranslations("moderation.confirm");
  const [status, setStatus] = useState(message.status);
  const [hiddenFor, setHiddenFor] = useState(message.folded);
  const { failure, run } = usePost();

  async function moderate(to: Verdict, shown: ReviewStatus): Promise<void> {
    try {
      await api("POST", "/api/admin/post_moderation", { message_id: message.message_id, status: to, shown });
      setStatus(to);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      setStatus("R");
      if (window.confirm(ask("rejected", { count: 1 }))) await moderate(to, "R");
    }
  }

  return (
    <div data-unapproved={status === "A" ? undefined : ""} className="space-y-2 pb-3">
      {hiddenFor ? (
        <FoldedNotice reason={hiddenFor} onOpen={() => setHiddenFor(undefined)} />
      ) : (
        <div ref={message.folded && takeFocus}>{children}</div>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3 print:hidden">
        <span
          role="status"
          className={`rounded-full px-3 py-1 text-sm font-semibold text-paper ${BADGES[status]}`}
        >
          {t(`status.${status}`)}
        </span>
        <Menu>
          <MenuButton className={buttonClass("secondary", "pr-3")}>
            {t("action")}
            <Icon name="down" className="size-5" />
          </MenuButton>
          <MenuItems
            anchor="bottom end"
            modal={false}
            className="z-50 min-w-40 border border-ink bg-paper-bright outline-none [--anchor-gap:4px]"
          >
            {(hiddenFor ? (["R"] as const) : (["A", "R"] as const)).map((to) => (
              <MenuItem
                key={to}
                as="button"
                onClick={() => run(() => moderate(to, status))}
                className="target w-full px-4 data-focus:bg-ink data-focus:text-paper"
              >
                {t(`set.${to}`)}
              </MenuItem>
            ))}
          </MenuItems>
        </Menu>
      </div>
      {failure && <Failure error={failure.error} />}
    </div>
  );
}
