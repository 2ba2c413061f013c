import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { OlderLink, Page } from "@/components/ui/page";
import { VolunteerItem } from "@/components/volunteers/volunteer-item";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { countVolunteers, listVolunteers } from "@/lib/features/volunteers/queries";
import { translator } from "@/lib/i18n/messages";
import { beforeOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminVolunteers", "volunteer.admin.heading");

export default async function Volunteers(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const user = await requirePage("adminVolunteers", lang);
  const [site, count, { volunteers, next }] = await Promise.all([
    getSite(lang),
    countVolunteers(),
    listVolunteers(lang, await beforeOf(props)),
  ]);
  const t = translator(lang);
  return (
    <Page title={t("volunteer.admin.heading")} intro={t("volunteer.admin.count", { count })}>
      {count > 0 && user.role === "owner" && (
        <ButtonLink look="secondary" href="/api/admin/export/volunteers.csv">
          {t("volunteer.admin.download")}
        </ButtonLink>
      )}
      <ul className="divide-y divide-rule">
        {volunteers.map((volunteer) => (
          <VolunteerItem key={volunteer.id} volunteer={volunteer} site={site} />
        ))}
      </ul>
      <OlderLink before={next}>{t("volunteer.admin.older")}</OlderLink>
    </Page>
  );
}
