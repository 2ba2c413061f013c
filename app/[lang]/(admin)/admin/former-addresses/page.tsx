import { FormerSiteOffer } from "@/app/[lang]/(admin)/former-site-offer";
import { adminPage } from "@/app/[lang]/(admin)/pages";
import { ActionButton } from "@/components/admin/action-button";
import { Rows, ShortRow } from "@/components/admin/rows";
import { SearchedList } from "@/components/admin/searched-list";
import { Section } from "@/components/admin/section";
import { FormerAddressForm } from "@/components/pages/former-address-form";
import { Page } from "@/components/ui/page";
import { matchesSearch } from "@/components/ui/search";
import { stretchOf } from "@/lib/common/turns";
import { listFormerAddresses } from "@/lib/features/content/addresses/queries";
import type { Destination } from "@/lib/features/content/addresses/schema";
import { titled } from "@/lib/features/content/site/metadata";
import { listRequest } from "@/lib/i18n/fields";
import { listDestinations } from "./destinations";

export const generateMetadata = titled("adminFormerAddresses", "admin.pages.adminFormerAddresses");

const keyOf = ({ route, rowId }: Destination): string => `${route} ${rowId}`;

export default adminPage("adminFormerAddresses", async ({ site, t, query, user }) => {
  const [addresses, groups] = await Promise.all([listFormerAddresses(), listDestinations(site)]);
  const labels = new Map(groups.flatMap(({ pages }) => pages.map((page) => [keyOf(page), page.label])));
  const labelOf = (to: Destination): string =>
    labels.get(keyOf(to)) ??
    (to.route === "familyPage" ? t("addresses.deletedPage") : decodeURI(site.path(to.route, to.rowId)));
  const { search = "", from } = listRequest.safeParse(query).data ?? {};
  const found = addresses.filter((each) => matchesSearch(search, [each.path, labelOf(each)]));
  const { rows, turns } = stretchOf(found, from);
  return (
    <Page title={t("admin.pages.adminFormerAddresses")} intro={t("addresses.intro")}>
      <FormerAddressForm groups={groups} />
      {user.role === "owner" && <FormerSiteOffer site={site} />}
      {addresses.length > 0 && (
        <Section heading={t("addresses.list")}>
          <SearchedList site={site} route="adminFormerAddresses" search={search} turns={turns}>
            <Rows empty={t("admin.nothingFound")}>
              {rows.map(({ path, ...to }) => {
                const address = `/${path.split("/").map(encodeURIComponent).join("/")}`;
                return (
                  <ShortRow
                    key={path}
                    button={
                      <ActionButton
                        endpoint="/api/admin/former_addresses/delete"
                        body={{ address }}
                        confirm={t("addresses.confirmRemove", { address: `/${path}` })}
                      >
                        {t("addresses.remove")}
                        <span className="sr-only">: /{path}</span>
                      </ActionButton>
                    }
                  >
                    <a href={address} className="link target font-medium">
                      <span className="line-clamp-2">/{path}</span>
                    </a>
                    <p className="line-clamp-1 text-sm text-ink-soft">
                      {t("addresses.leadsTo", { page: labelOf(to) })}
                    </p>
                  </ShortRow>
                );
              })}
            </Rows>
          </SearchedList>
        </Section>
      )}
    </Page>
  );
});
