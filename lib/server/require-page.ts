import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { Lang } from "@/lib/common/language";
import { isAtLeast } from "@/lib/common/roles";
import { pathTo, type RouteName, routes } from "@/lib/i18n/routes";
import { type CurrentUser, currentUser } from "./current-user";

/** The first line of every admin page: sends away anyone below the role in the route table. */
export async function requirePage(route: RouteName, lang: Lang): Promise<CurrentUser> {
  const user = await currentUser(await headers());
  if (!user) redirect(pathTo("login", lang));
  if (!isAtLeast(user.role, routes[route].role ?? "owner")) redirect(pathTo("home", lang));
  return user;
}
