import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { PART_NAMES, PARTS, SECTIONS } from "@/lib/i18n/routes";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminSections", "admin.pages.adminSections.label");

export default async function Sections(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminSections", lang);
  const site = await getSite(lang);
  const t = translator(lang);
  // A part stands under its section, and only while that is shown.
  const switches = SECTIONS.flatMap((section) => [
    section,
    ...PART_NAMES.filter((part) => PARTS[part] === section && site.has(section)),
  ]).filter((name) => name !== "mailing" || site.sendsMail);
  return (
    <Page title={t("admin.pages.adminSections.label")} intro={t("admin.sections.intro")}>
      <ul className="divide-y divide-rule border-y border-rule">
        {switches.map((section) => {
          const on = site.has(section);
          return (
            <li key={section} className="flex flex-wrap items-center justify-between gap-3 py-3">
              <p className={section in PARTS ? "pl-5" : undefined}>
                <span className="block font-semibold">{t(`layout.pages.${section}`)}</span>
                <span className={on ? "text-ink-soft" : "kicker"}>
                  {t(on ? "admin.sections.on" : "admin.sections.off")}
                </span>
              </p>
              <ActionButton endpoint="/api/admin/site/sections" body={{ section, on: !on }}>
                {t(on ? "admin.sections.hide" : "admin.sections.show")}
                <span className="sr-only">: {t(`layout.pages.${section}`)}</span>
              </ActionButton>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}
