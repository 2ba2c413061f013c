import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";
import type { RouteName } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";

type Listed = RouteName & keyof Messages["layout"]["pages"];

export interface NavLink {
  route: RouteName;
  label: string;
  href: string;
}

export interface NavEntry extends NavLink {
  items: NavLink[];
}

const TOP_BAR: [Listed, ...Listed[]][] = [
  ["home"],
  ["petition", "officials"],
  ["media", "updates", "press"],
  ["about", "timeline", "memories", "gallery"],
  ["connect", "support", "contact", "volunteer", "standouts"],
];

const FOOTER_ONLY: Listed[] = ["timer", "privacy"];

function linkTo(route: Listed, site: Site): NavLink {
  return { route, label: messages[site.lang].layout.pages[route], href: site.path(route) };
}

export function topBarEntries(site: Site): NavEntry[] {
  // When a title is switched off, its first item takes its place.
  return TOP_BAR.flatMap((entry) => {
    const [title, ...items] = entry.filter(site.has).map((route) => linkTo(route, site));
    return title ? [{ ...title, items }] : [];
  });
}

/** Every page, which is also the menu of a browser without script. */
export function footerLinks(site: Site): NavLink[] {
  return [...TOP_BAR.flat(), ...FOOTER_ONLY].filter(site.has).map((route) => linkTo(route, site));
}
