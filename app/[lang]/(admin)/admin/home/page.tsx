import { redirect } from "next/navigation";
import { adminPage } from "@/app/[lang]/(admin)/pages";
import { PasskeyOffer } from "@/app/[lang]/(admin)/passkey-offer";
import { LinkList } from "@/components/admin/link-list";
import { eventLink } from "@/components/calendar/event-link";
import { Figures } from "@/components/overview/figures";
import { standsOpen, Tasks } from "@/components/overview/tasks";
import { PhoneHint } from "@/components/phone/phone-hint";
import { Page } from "@/components/ui/page";
import { AlertPanel } from "@/components/updates/alert-panel";
import { isAtLeast } from "@/lib/common/roles";
import { findNextEvent } from "@/lib/features/campaign/calendar/queries";
import { countComing } from "@/lib/features/campaign/coming/queries";
import { titled } from "@/lib/features/content/site/metadata";
import { findShownAlert } from "@/lib/features/content/updates/alert/queries";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { countToReview, TO_REVIEW } from "@/lib/features/operations/overview/queries";
import { getTrends, listFigures } from "@/lib/features/operations/overview/trends";
import { listTasks } from "./tasks";

export const generateMetadata = titled("adminHome", "app.screens.today.label");

export default adminPage("adminHome", async ({ site, t, user: { id, role, username }, query }) => {
  const isAdmin = isAtLeast(role, "editor");
  if (isAdmin && !site.published && "welcome" in query) redirect(site.path("adminSetup"));
  const copies = role === "owner" && (await getOffsiteStatus());
  const [counts, tasks, trends, alert, event] = await Promise.all([
    countToReview(role),
    isAdmin ? listTasks(site, role, copies) : [],
    isAdmin && getTrends(site.settings.TIME_ZONE),
    isAdmin && findShownAlert(site),
    isAdmin && findNextEvent(),
  ]);
  const waiting = TO_REVIEW.filter((route) => counts[route] > 0).map((route) => ({
    href: site.path(route),
    label: t(`admin.waiting.${route}`, { count: counts[route] }),
  }));
  const coming = event ? await countComing(event) : 0;
  return (
    <Page
      wide
      title={t("app.screens.today.label")}
      intro={t(waiting.length > 0 ? "admin.hello" : "admin.nothingWaiting", { username })}
    >
      <PasskeyOffer userId={id} />
      {alert && <AlertPanel site={site} alert={alert} />}
      <div className="grid grid-cols-1 gap-x-12 gap-y-7 *:*:first:mt-0 *:empty:hidden lg:grid-cols-2">
        <div>
          <LinkList heading={t("admin.waiting.heading")} links={waiting} />
          <Tasks tasks={tasks} roomy={!alert} site={site} />
        </div>
        <div>
          {trends && <Figures figures={await listFigures(trends)} trends={trends} site={site} />}
          {event && (
            <LinkList
              heading={t("overview.event")}
              links={[
                {
                  ...eventLink(event, site, site.path("standout", event.id), 50),
                  ...(coming > 0 && { href: site.path("adminComing", event.id) }),
                  marks: [coming > 0 && t("coming.admin.count", { count: coming })],
                },
              ]}
            />
          )}
        </div>
      </div>
      {copies && copies.copiedAt && (
        <a href={site.path("adminBackup")} className="target link mt-3 text-[0.9375rem]">
          {t("offsite.last", { when: site.dateTime(copies.copiedAt) })}
        </a>
      )}
      {!alert && !standsOpen(tasks[0]) && <PhoneHint />}
    </Page>
  );
});
