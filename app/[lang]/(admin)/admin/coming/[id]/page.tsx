import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { PlanSummary } from "@/components/coming/plan-summary";
import { OlderLink, Page } from "@/components/ui/page";
import { findOccurrence } from "@/lib/features/calendar/queries";
import { readOccurrenceId } from "@/lib/features/calendar/series";
import { listAttendees, listTurnouts } from "@/lib/features/coming/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages, translator } from "@/lib/i18n/messages";
import { beforeOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminComing", "coming.admin.heading");

export default async function Coming(props: PageProps<{ id: string }> & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const user = await requirePage("adminComing", lang);
  const [{ id }, site] = await Promise.all([props.params, getSite(lang)]);
  const [turnout] = readOccurrenceId(id) ? await listTurnouts(id) : [];
  const plan = turnout?.plan ?? (await findOccurrence(id));
  if (!plan) redirect(site.path("adminEvents"));
  const { attendees, next } = await listAttendees(id, await beforeOf(props));
  const t = translator(lang);
  const words = messages[lang].coming.admin;
  return (
    <Page title={words.heading} intro={t("coming.admin.count", { count: turnout?.count ?? 0 })}>
      <PlanSummary plan={plan} lang={lang} />
      <p className="text-ink-soft">{words.kept}</p>
      <div className="my-4 flex flex-wrap gap-x-6 print:hidden">
        <a href={site.path("adminEvents")} className="link target">
          {t("calendar.admin.all")}
        </a>
        {turnout && user.role === "owner" && (
          <a href={`/api/admin/export/coming.csv?id=${id}`} className="link target">
            {words.download}
          </a>
        )}
      </div>
      <ul className="divide-y divide-rule border-y border-rule empty:hidden">
        {attendees.map(({ id: row, name, email, confirmed }) => (
          <li key={row} className="flex flex-wrap items-center gap-3 py-3">
            <p className="min-w-0 flex-1">
              <bdi className="block font-serif text-xl">{name}</bdi>
              <span className="text-[0.9375rem] text-ink-soft">
                {email ? `${email} · ${confirmed ? words.confirmed : words.unconfirmed}` : words.noEmail}
              </span>
            </p>
            <ActionButton
              endpoint="/api/admin/coming/delete"
              body={{ id: row }}
              confirm={t("coming.admin.confirmRemove", { name })}
              className="print:hidden"
            >
              {words.remove}
              <span className="sr-only">: {name}</span>
            </ActionButton>
          </li>
        ))}
      </ul>
      <OlderLink before={next}>{words.more}</OlderLink>
    </Page>
  );
}
