import { Menu, MenuButton, MenuItem, MenuItems } from "@headlessui/react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { api } from "@/components/ui/api";
import { buttonClass } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Icon } from "@/components/ui/icon";
import type { ListedMessage, ReviewStatus } from "@/lib/features/support/schema";

const BADGES: Record<ReviewStatus, string> = { U: "bg-ink", A: "bg-success", R: "bg-danger" };

export function ModerationControls({ message }: { message: ListedMessage }): ReactElement {
  const t = useTranslations("support.moderation");
  const [status, setStatus] = useState(message.status);
  const [failure, setFailure] = useState<{ error: unknown }>();

  function moderate(to: ReviewStatus): void {
    setFailure(undefined);
    api("/api/admin/post_moderation", { message_id: message.message_id, status: to }).then(
      () => setStatus(to),
      (error: unknown) => setFailure({ error }),
    );
  }

  return (
    <div className="space-y-3 pb-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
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
            {(["A", "R"] as const).map((to) => (
              <MenuItem
                key={to}
                as="button"
                onClick={() => moderate(to)}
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
