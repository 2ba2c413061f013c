import { adminPage } from "@/app/[lang]/(admin)/pages";
import { LinkList } from "@/components/admin/link-list";
import { SearchedList } from "@/components/admin/searched-list";
import { translationMark } from "@/components/editor/translation-mark";
import { standingOf } from "@/components/questions/standing";
import { LinkRow, Page } from "@/components/ui/page";
import { formatDay } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { shortenAtWord } from "@/lib/common/text";
import { stretchOf } from "@/lib/common/turns";
import { listTranslationNeeds, searchQuestions } from "@/lib/features/campaign/questions/queries";
import { titled } from "@/lib/features/content/site/metadata";
import { listRequest } from "@/lib/i18n/fields";

export const generateMetadata = titled("adminQuestions", "admin.pages.adminQuestions");

export default adminPage("adminQuestions", async ({ site, lang, t, query }) => {
  const { search, from } = listRequest.safeParse(query).data ?? {};
  const { rows, turns } = stretchOf(await searchQuestions(search), from, 12);
  const needs = await listTranslationNeeds();
  const links = rows.map((row) => {
    const { text, lang: written } = localize(lang, row.question);
    const standing = standingOf(row, site) || t("questions.asked", { day: formatDay(row.askedOn, lang) });
    return {
      href: site.path("adminQuestion", row.id),
      label: { text: shortenAtWord(text, 90), lang: written },
      note: `${shortenAtWord(localize(lang, row.askedOf).text, 50)} · ${standing}`,
      marks: [!row.published && t("updates.admin.draft"), translationMark(needs.get(row.id) ?? null, site)],
    };
  });
  return (
    <Page title={t("admin.pages.adminQuestions")}>
      <LinkRow className="mb-5" href={site.path("adminQuestion", "new")}>
        {t("questions.admin.add")}
      </LinkRow>
      <SearchedList site={site} route="adminQuestions" search={search} turns={turns}>
        <LinkList links={links} empty={t(search ? "admin.nothingFound" : "questions.admin.empty")} />
      </SearchedList>
    </Page>
  );
});
