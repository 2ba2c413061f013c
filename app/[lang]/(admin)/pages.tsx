import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { type Render, type Visit, visitOf, type VisitProps } from "@/app/[lang]/visit";
import { AppFrame } from "@/components/app/frame";
import { withQuery } from "@/lib/common/endpoints";
import { countToReview } from "@/lib/features/operations/overview/queries";
import { mayOpen } from "@/lib/i18n/may-open";
import type { RouteName } from "@/lib/i18n/routes";
import { type CurrentUser, currentUser } from "@/lib/server/current-user";

interface AdminVisit extends Visit {
  user: CurrentUser;
  /** Empty unless the route has one. */
  id: string;
  /** Where a list goes on; none on its first page. */
  before?: number;
}

/** Read once for a page and its layout. */
export const getUser = cache(async () => currentUser(await headers()));

/** A page of the family's app, which is rendered only for someone with the route's role. */
export function adminPage(route: RouteName, render: Render<AdminVisit>): Render<VisitProps> {
  return async function AdminPage(props) {
    const user = await getUser();
    const visit = await visitOf(props);
    const { site, query } = visit;
    const { id = "" } = await props.params;
    if (!user) redirect(withQuery(site.path("login"), { next: withQuery(site.path(route, id), query) }));
    if (!mayOpen(user.role, route)) redirect(site.path("home"));
    const before = /^\d{1,9}$/.test(String(query.before)) ? Number(query.before) : undefined;
    const content = await render({ ...visit, user, id, before });
    return (
      <AppFrame {...{ site, route, id }} role={user.role} counts={await countToReview(user.role)}>
        {content}
      </AppFrame>
    );
  };
}
