import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Directory } from "@/components/admin/directory";
import { LinkList } from "@/components/admin/link-list";
import { VisitorsChart } from "@/components/admin/visitors-chart";
import { OutboxNotice } from "@/components/mail/outbox-notice";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { isAtLeast } from "@/lib/common/roles";
import { listWaiting } from "@/lib/features/overview/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { listRecentVisits } from "@/lib/features/visits/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";
import { getOutboxStatus } from "@/lib/services/mail/outbox";

export const generateMetadata = titled("adminHome", "admin.heading");

export default async function AdminHome(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const { role, username } = await requirePage("adminHome", lang);
  const [site, waiting] = await Promise.all([getSite(lang), listWaiting(role)]);
  const t = translator(lang);
  const isAdmin = isAtLeast(role, "editor");
  const needsSetup = isAdmin && !site.published;
  if (needsSetup && "welcome" in (await props.searchParams)) redirect(site.path("adminSetup"));
  return (
    <Page
      title={t("admin.heading")}
      intro={t(waiting.length > 0 ? "admin.hello" : "admin.nothingWaiting", { username })}
    >
      {needsSetup && (
        <Alert tone="warning" heading={t("admin.unpublished")} className="mb-8">
          <ButtonLink href={site.path("adminSetup")}>{t("admin.goOnWithSetup")}</ButtonLink>
        </Alert>
      )}
      <LinkList
        heading={t("admin.waiting.heading")}
        links={waiting.map(({ route, count }) => ({
          href: site.path(route),
          label: t(`admin.waiting.${route}`, { count }),
        }))}
      />
      {isAdmin && <OutboxNotice status={await getOutboxStatus()} lang={lang} />}
      {isAdmin && <VisitorsChart days={await listRecentVisits(site.settings.TIME_ZONE)} lang={lang} />}
      <Directory site={site} role={role} />
    </Page>
  );
}
