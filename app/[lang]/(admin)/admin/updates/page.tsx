import type { ReactElement } from "react";
import { LinkList } from "@/components/admin/link-list";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { formatDay } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { countSubscribers } from "@/lib/features/subscribers/queries";
import { listAllUpdates, updateTranslationNeed } from "@/lib/features/updates/queries";
import { rowId } from "@/lib/i18n/fields";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminUpdates", "updates.heading");

export default async function AllUpdates(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const user = await requirePage("adminUpdates", lang);
  const before = rowId()
    .regex(/^\w+$/)
    .safeParse((await props.searchParams).before).data;
  const [site, page, count] = await Promise.all([getSite(lang), listAllUpdates(before), countSubscribers()]);
  const t = translator(lang);
  const links = page.updates.map((update) => {
    const need = updateTranslationNeed(update);
    const marks = [
      !update.published && t("updates.admin.draft"),
      update.mailedAt && t("updates.admin.mailed"),
      need && t(`editor.translation.${need.need}.${need.lang}`),
    ];
    return {
      href: site.path("adminUpdate", update.id),
      label: localize(lang, update.title).text,
      note: formatDay(update.day, lang),
      mark: marks.filter(Boolean).join(" · "),
    };
  });
  return (
    <Page title={t("updates.heading")} intro={t("updates.admin.intro")}>
      <Actions className="mb-8">
        <ButtonLink href={site.path("adminUpdate", "new")}>{t("updates.admin.add")}</ButtonLink>
      </Actions>
      <LinkList links={links} />
      {page.next && (
        <ButtonLink look="secondary" href={`?before=${page.next}`} className="mb-10">
          {t("updates.older")}
        </ButtonLink>
      )}
      {(site.has("mailing") || count > 0) && (
        <section>
          <h2 className="heading mb-2">{t("updates.admin.subscribers")}</h2>
          <p>{t("updates.admin.count", { count })}</p>
          {user.role === "owner" && count > 0 && (
            <ButtonLink look="secondary" href="/api/admin/export/subscribers.csv" download className="mt-4">
              {t("updates.admin.download")}
            </ButtonLink>
          )}
        </section>
      )}
    </Page>
  );
}
