import { headers } from "next/headers";
import type { ReactElement } from "react";
import { ForHelper } from "@/components/checkup/for-helper";
import { LinkRow } from "@/components/ui/page";
import type { Site } from "@/lib/features/content/site/schema";
import { getCheckUp } from "@/lib/features/operations/checkup/queries";
import { reportOf, wordCheckUp } from "@/lib/features/operations/checkup/wording";
import { Heartbeat } from "./heartbeat";

/** It asks the outside world, and so can take seconds. */
export async function CheckUp({ site }: { site: Site }): Promise<ReactElement> {
  const { t, lang } = site;
  const checkUp = await getCheckUp({ looking: "now", headers: await headers() });
  const wrong = wordCheckUp(checkUp, lang).flatMap(({ test, level }) => (level === "wrong" ? test : []));
  return (
    <div className="space-y-3">
      <p className="font-semibold">{t("checkup.summary", { count: wrong.length })}</p>
      <ul className="list-disc space-y-1 pl-5 empty:hidden">
        {wrong.map((test) => (
          <li key={test}>{t(`checkup.plain.${test}`)}</li>
        ))}
      </ul>
      {wrong.some((test) => test !== "mail" && test !== "backup") && <p>{t("checkup.helper.ask")}</p>}
      <ForHelper site={site} text={reportOf(checkUp, lang)} />
      <LinkRow look="secondary" href={site.path("adminCheck")}>
        {t("checkup.again")}
      </LinkRow>
      <Heartbeat {...{ site, checkUp }} />
    </div>
  );
}
