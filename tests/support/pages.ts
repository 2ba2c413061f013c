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

// The sample site gives nobody a stance, so it has no scoreboard, and it asks no questions.
export const PUBLIC_PAGES = PAGES.filter(
  ({ dynamic, route }) => !dynamic && !["scoreboard", "questions"].includes(route),
);
export const ADMIN_PAGES = PAGES.filter(({ role }) => role);
