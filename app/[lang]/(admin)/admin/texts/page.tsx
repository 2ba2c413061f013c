import { adminPage } from "@/app/[lang]/(admin)/pages";
import { Disclosure } from "@/components/admin/disclosure";
import { LinkList, type ListedLink } from "@/components/admin/link-list";
import { BookForm } from "@/components/book/book-form";
import { textLabel } from "@/components/editor/text-label";
import { translationMark } from "@/components/editor/translation-mark";
import { Page } from "@/components/ui/page";
import { localize } from "@/lib/common/language";
import { shorten } from "@/lib/common/text";
import { translationNeed } from "@/lib/common/translation";
import { titled } from "@/lib/features/content/site/metadata";
import { listTexts } from "@/lib/features/content/texts/queries";
import { isTranslated, textKind, type StoredText, textId } from "@/lib/features/content/texts/schema";
import { summaryOf } from "@/lib/services/plain-text";

export const generateMetadata = titled("adminTexts", "admin.pages.adminTexts");

type Group = "words" | "links" | "descriptions";

function groupOf({ key }: StoredText): Group {
  if (key.startsWith("description.") || key === "keywords") return "descriptions";
  return textKind(key) === "link" ? "links" : "words";
}

export default adminPage("adminTexts", async ({ site, lang, t, query }) => {
  const texts = await listTexts();

  function markOf(text: StoredText): string | null {
    const need = isTranslated(text.key) ? translationNeed(text, text.stale) : null;
    return text.sample ? t("editor.sample") : translationMark(need, site);
  }

  function linkTo(text: StoredText): ListedLink {
    const words = localize(lang, text).text;
    return {
      href: site.path("adminText", textId(text.key)),
      label: textLabel(text.key, t),
      note: shorten(textKind(text.key) === "prose" ? summaryOf(words) : words.slice(0, 400), 70),
      marks: [markOf(text)],
    };
  }

  const linksIn = (group: Group): ListedLink[] => texts.filter((text) => groupOf(text) === group).map(linkTo);
  return (
    <Page title={t("admin.pages.adminTexts")}>
      <LinkList links={linksIn("words")} />
      {(["links", "descriptions"] as const).map((group) => {
        const waiting = texts.flatMap(
          (text) => (groupOf(text) === group && !text.sample && markOf(text)) || [],
        );
        return (
          <Disclosure
            key={group}
            className="mt-3"
            label={[t(`editor.groups.${group}`), ...new Set(waiting)].join(" · ")}
          >
            <LinkList links={linksIn(group)} />
          </Disclosure>
        );
      })}
      <BookForm site={site} open={"book" in query} />
    </Page>
  );
});
