import { type Lang, localize } from "@/lib/common/language";
import type { Site } from "@/lib/features/content/site/schema";
import type { RouteName } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";

/** A page, or the mailing form, which is a part of one. */
type Listed = (RouteName & keyof Messages["layout"]["pages"]) | "mailing";

export interface NavLink {
  route: RouteName | "mailing";
  /** The slug of a page of the family's. */
  id?: string;
  label: string;
  /** The label's, if it may differ from the page's. */
  lang?: Lang;
  href: string;
}

export interface NavEntry extends NavLink {
  items: NavLink[];
}

/** Each title, then its items: who this was, what the family asks, what is new, and how to take part. */
const GROUPS: Listed[][] = [
  ["about", "timeline", "memories", "gallery"],
  ["petition", "questions", "officials", "scoreboard"],
  ["media", "updates", "press"],
  ["connect", "support", "mailing", "standouts", "volunteer", "contact"],
];

const FOOTER_GROUPS: Listed[][] = [["home", "search", "timer", "privacy"], ...GROUPS];

/** Its label is how the page's heading begins. */
function linkTo(route: Listed, site: Site): NavLink {
  if (route === "mailing")
    return { route, label: site.t("updates.subscribe.heading"), href: `${site.path("updates")}#subscribe` };
  const label =
    route === "timer" ? site.t("site.timer.heading", { name: site.name }) : site.words.layout.pages[route];
  return { route, label, href: site.path(route) };
}

function familyLinks(group: Listed | undefined, site: Site): NavLink[] {
  return site.pages
    .filter(({ menu }) => menu === group)
    .map(({ id, slug, title }) => {
      const { text: label, lang } = localize(site.lang, title);
      return { route: "familyPage", id: slug[site.lang], label, lang, href: site.path("familyPage", id) };
    });
}

function entriesOf(groups: Listed[][], site: Site): NavEntry[] {
  // When a title is switched off, its first item takes its place.
  return groups.flatMap((entry) => {
    const builtIn = entry.filter(site.offers).map((route) => linkTo(route, site));
    const [title, ...items] = [...builtIn, ...familyLinks(entry[0], site)];
    return title ? [{ ...title, items }] : [];
  });
}

export function topBarEntries(site: Site): NavEntry[] {
  return entriesOf([["home"], ...GROUPS], site);
}

/** Every page, which is also the menu of a browser without script. */
export function footerEntries(site: Site): NavEntry[] {
  return entriesOf(FOOTER_GROUPS, site);
}

/** The built-in pages that the footer can list, switched on or not. */
export function footerRoutes(): Exclude<Listed, "mailing">[] {
  return FOOTER_GROUPS.flat().filter((route) => route !== "mailing");
}
