import { Suspense } from "react";
import { adminPage } from "@/app/[lang]/(admin)/pages";
import { LinkList } from "@/components/admin/link-list";
import { Section } from "@/components/admin/section";
import { WarningNotice } from "@/components/checkup/warning-notice";
import { Page } from "@/components/ui/page";
import { listFormerAddresses } from "@/lib/features/content/addresses/queries";
import { listChanges } from "@/lib/features/content/history/queries";
import { getCheckUp } from "@/lib/features/operations/checkup/queries";
import { wordRoom } from "@/lib/features/operations/checkup/schema";
import { wordCheckUp } from "@/lib/features/operations/checkup/wording";
import { titled } from "@/lib/features/content/site/metadata";
import { CheckUp } from "./check-up";

export const generateMetadata = titled("adminCheck", "admin.pages.adminCheck");

export default adminPage("adminCheck", async ({ site, lang, t }) => {
  const [known, addresses, log] = await Promise.all([
    getCheckUp({ looking: "never" }),
    listFormerAddresses(),
    listChanges(),
  ]);
  const [last] = log.changes;
  const stateOf = (test: string): { note?: string; marks: (string | false)[] } => {
    const found = wordCheckUp(known, lang).find((finding) => finding.test === test);
    return { note: found?.lines[0], marks: [found?.level === "wrong" && found.verdict] };
  };
  const states = {
    adminMail: stateOf("mail"),
    adminBackup: stateOf("backup"),
    adminFormerAddresses: { note: t("addresses.count", { count: addresses.length }) },
    adminLog: {
      note: last
        ? t("history.log.last", { author: last.author, day: site.date(last.createdAt) })
        : t("history.log.empty"),
    },
  };
  return (
    <Page title={t("admin.pages.adminCheck")}>
      <WarningNotice warning={wordRoom(known, t)} />
      <LinkList
        links={(Object.keys(states) as (keyof typeof states)[]).map((route) => ({
          href: site.path(route),
          label: t(`admin.pages.${route}`),
          ...states[route],
        }))}
      />
      <Section heading={t("checkup.heading")}>
        <Suspense fallback={<p role="status">{t("common.loading")}</p>}>
          <CheckUp site={site} />
        </Suspense>
      </Section>
    </Page>
  );
});
