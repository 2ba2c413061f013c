import type { ReactElement } from "react";
import { ChangeItem } from "@/components/admin/change-item";
import { OlderLink, Page } from "@/components/ui/page";
import { listChanges } from "@/lib/features/history/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { beforeOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminLog", "admin.pages.adminLog.label");

export default async function ChangeLog(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminLog", lang);
  const [site, { changes, next }] = await Promise.all([getSite(lang), listChanges(await beforeOf(props))]);
  const { admin, log } = messages[lang];
  return (
    <Page
      title={admin.pages.adminLog.label}
      intro={changes.length > 0 ? admin.pages.adminLog.note : log.empty}
    >
      <ul className="divide-y divide-rule">
        {changes.map((change) => (
          <ChangeItem key={change.serial} change={change} site={site} />
        ))}
      </ul>
      <OlderLink before={next}>{log.older}</OlderLink>
    </Page>
  );
}
