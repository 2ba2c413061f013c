import { adminPage } from "@/app/[lang]/(admin)/pages";
import { ListPager } from "@/components/admin/list-pager";
import { Rows } from "@/components/admin/rows";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { VolunteerItem } from "@/components/volunteers/volunteer-item";
import { titled } from "@/lib/features/site/metadata";
import { countVolunteers, listVolunteers } from "@/lib/features/volunteers/queries";

export const generateMetadata = titled("adminVolunteers", "volunteer.admin.heading");

export default adminPage("adminVolunteers", async ({ site, lang, t, user, before }) => {
  const [count, { volunteers, next }] = await Promise.all([countVolunteers(), listVolunteers(lang, before)]);
  return (
    <Page title={t("volunteer.admin.heading")} intro={t("volunteer.admin.count", { count })}>
      {count > 0 && user.role === "owner" && (
        <Actions className="mb-8">
          <ButtonLink look="secondary" href="/api/admin/export/volunteers.csv">
            {t("volunteer.admin.download")}
          </ButtonLink>
        </Actions>
      )}
      <Rows>
        {volunteers.map((volunteer) => (
          <VolunteerItem key={volunteer.id} volunteer={volunteer} site={site} />
        ))}
      </Rows>
      <ListPager lang={lang} before={before} next={next} />
    </Page>
  );
});
