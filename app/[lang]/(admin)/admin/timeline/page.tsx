import type { ReactElement } from "react";
import { LinkList } from "@/components/admin/link-list";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { formatDay } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { titled } from "@/lib/features/site/metadata";
import { listEntries } from "@/lib/features/timeline/queries";
import { entryTranslationNeed } from "@/lib/features/timeline/schema";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { pathTo } from "@/lib/i18n/routes";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminTimeline", "admin.pages.adminTimeline.label");

export default async function TimelineEntries(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminTimeline", lang);
  const { admin, editor } = messages[lang];
  const links = (await listEntries()).map((entry) => {
    const need = entryTranslationNeed(entry);
    return {
      href: pathTo("adminTimelineEntry", lang, { id: entry.id }),
      label: localize(lang, entry.title).text,
      note: formatDay(entry.day, lang),
      mark: entry.sample ? editor.sample : need && editor.translation[need.need][need.lang],
    };
  });
  return (
    <Page title={admin.pages.adminTimeline.label} intro={admin.pages.adminTimeline.note}>
      <Actions className="mb-8">
        <ButtonLink href={pathTo("adminTimelineEntry", lang, { id: "new" })}>
          {editor.timeline.add}
        </ButtonLink>
      </Actions>
      <LinkList links={links} />
    </Page>
  );
}
