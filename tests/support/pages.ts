import { LANGUAGES } from "@/lib/common/language";
import { pathTo, ROUTE_NAMES, routes } from "@/lib/i18n/routes";

/** Every page of the sample site that needs no id, in both languages, from the route table. */
const PAGES = ROUTE_NAMES.filter((route) => !routes[route].folder.includes("{id}")).flatMap((route) =>
  LANGUAGES.map((lang) => ({
    route,
    lang,
    path: pathTo(route, lang, { name: "tomas-ejemplo" }),
    ...routes[route],
  })),
);

export const PUBLIC_PAGES = PAGES.filter(({ backstage }) => !backstage);
export const ADMIN_PAGES = PAGES.filter(({ role }) => role);
