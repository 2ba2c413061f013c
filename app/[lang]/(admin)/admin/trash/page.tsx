import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Page } from "@/components/ui/page";
import { dayIn, formatDay } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { titled } from "@/lib/features/site/metadata";
import { getSettings } from "@/lib/features/site/queries";
import { listDeleted } from "@/lib/features/trash/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminTrash", "admin.pages.adminTrash.label");

export default async function Trash(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminTrash", lang);
  const [{ TIME_ZONE }, things] = await Promise.all([getSettings(), listDeleted()]);
  const t = translator(lang);
  return (
    <Page
      title={t("admin.pages.adminTrash.label")}
      intro={t(things.length > 0 ? "admin.pages.adminTrash.note" : "admin.trash.empty")}
    >
      <ul className="divide-y divide-rule">
        {things.map(({ kind, id, title, deletedAt }) => (
          <li key={id} className="flex flex-wrap items-center gap-3 py-4">
            {kind === "photo" && (
              <img
                src={`/api/admin/trash/photo?id=${id}`}
                alt=""
                loading="lazy"
                className="size-20 bg-paper-deep object-contain"
              />
            )}
            <p className="min-w-0 grow basis-40">
              <span className="kicker block">{t(`admin.trash.kinds.${kind}`)}</span>
              <span className="block font-semibold">{localize(lang, title).text}</span>
              <span className="text-sm text-ink-soft">
                {t("admin.trash.deleted", { day: formatDay(dayIn(TIME_ZONE, deletedAt), lang) })}
              </span>
            </p>
            <ActionButton endpoint="/api/admin/trash/restore" body={{ kind, id }}>
              {t("admin.trash.restore")}
            </ActionButton>
          </li>
        ))}
      </ul>
    </Page>
  );
}
