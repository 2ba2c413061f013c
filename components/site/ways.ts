import type { Site } from "@/lib/features/content/site/schema";
import type { Part, RouteName } from "@/lib/i18n/routes";

/** The ways to help, in the order that they are offered: each one's switch, and its page. */
const PAGES = {
  signing: "petition",
  support: "support",
  officials: "officials",
  mailing: "updates",
  standouts: "standouts",
  volunteer: "volunteer",
  sharedMemories: "memories",
  contact: "contact",
} satisfies Partial<Record<Part | RouteName, RouteName>>;

export type Way = keyof typeof PAGES;

const WAYS = Object.keys(PAGES) as Way[];

/** The ways that are switched on. With `after`, the others: first those that follow it. */
export function waysToHelp(site: Site, after?: Way): { way: Way; href: string }[] {
  const ways = site.closing ? [...new Set<Way>(["sharedMemories", ...WAYS])] : WAYS;
  const place = after ? ways.indexOf(after) : -1;
  return [...ways.slice(place + 1), ...ways.slice(0, Math.max(place, 0))]
    .filter((way) => site.offers(way))
    .map((way) => ({ way, href: site.path(PAGES[way]) }));
}
