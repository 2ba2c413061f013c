import type { ReactElement } from "react";
import { LinkList } from "@/components/admin/link-list";
import { textLabel } from "@/components/editor/text-label";
import { ManagedList } from "@/components/officials/managed-list";
import { OfficialButton } from "@/components/officials/official-button";
import { Actions, Page } from "@/components/ui/page";
import { listOfficials } from "@/lib/features/officials/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { textId } from "@/lib/features/texts/schema";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminOfficials", "officials.admin.heading");

export default async function ManageOfficials(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminOfficials", lang);
  const [site, officials] = await Promise.all([getSite(lang), listOfficials()]);
  const t = translator(lang);
  const texts = (["letterSubject", "letter", "callScript"] as const).map((key) => ({
    href: site.path("adminText", textId(key)),
    label: textLabel(key, t),
    note: site.text(key).text,
  }));
  return (
    <Page title={t("officials.admin.heading")} intro={t("officials.admin.intro")}>
      <Actions>
        <OfficialButton />
      </Actions>
      <ManagedList lang={lang} officials={officials} />
      <LinkList heading={t("officials.admin.texts")} links={texts} />
    </Page>
  );
}
