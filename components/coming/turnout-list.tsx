import type { ReactElement } from "react";
import { LinkList } from "@/components/admin/link-list";
import { formatWhen, titleOf } from "@/lib/common/occurrences";
import type { Turnout } from "@/lib/features/coming/schema";
import type { Site } from "@/lib/features/site/schema";
import { messages, translator } from "@/lib/i18n/messages";

/** Leads an editor to each date's list. */
export function TurnoutList({ turnouts, site }: { turnouts: Turnout[]; site: Site }): ReactElement {
  const { lang } = site;
  const t = translator(lang);
  const links = turnouts.map(({ id, plan, count }) => ({
    href: site.path("adminComing", id),
    label: titleOf(plan, lang, messages[lang].calendar.event).text,
    note: formatWhen(plan, lang),
    mark: t("coming.admin.count", { count }),
  }));
  return (
    <div className="mt-12 empty:hidden">
      <LinkList heading={t("coming.admin.heading")} links={links} />
    </div>
  );
}
