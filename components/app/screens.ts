import { type RouteName, routeInFolder, routes } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";

type Words = Messages["app"];
export type ScreenName = keyof Words["screens"];

/** An address that has its name under `admin.pages`. */
export type NamedRoute = keyof Messages["admin"]["pages"];

interface Screen {
  /** Its addresses. Several make a row of tabs. */
  tabs: NamedRoute[];
  /** Pages that open from it. One in the folder of a page that is named here needs no entry. */
  inside?: RouteName[];
  /** Its pages make the row themselves, since some of its tabs have no address. */
  ownTabs?: true;
}

/** Every screen of the family's app. The bars, the tabs, the way back and More all come from this. */
export const SCREENS: Record<ScreenName, Screen> = {
  today: { tabs: ["adminHome"], inside: ["adminShared"] },
  post: { tabs: ["adminPost", "adminUpdates"], inside: ["adminMailings"] },
  review: { tabs: ["adminModeration", "adminInbox", "adminVolunteers"] },
  more: { tabs: ["adminMore"] },

  person: { tabs: ["adminSetup"] },
  story: { tabs: ["adminTexts", "adminTimeline", "adminQuestions", "adminFamilyPages"] },
  library: { tabs: ["adminImages", "adminDocuments", "adminSettings"], ownTabs: true },
  media: { tabs: ["media"] },
  signatures: { tabs: ["adminPetition", "adminCollect"] },
  events: { tabs: ["adminEvents"], inside: ["adminComing"] },
  officials: { tabs: ["adminLegislators", "adminOfficials"] },
  people: { tabs: ["adminSupporters"], inside: ["adminImport", "adminPrivacy"] },
  access: { tabs: ["adminPeople"] },
  sections: { tabs: ["adminSections"] },
  trash: { tabs: ["adminTrash"] },
  settings: {
    tabs: ["adminCheck"],
    inside: ["adminMail", "adminBackup", "adminFormerAddresses", "adminLog"],
  },
  account: { tabs: ["adminAccount"] },
};

export const PLACES = ["today", "post", "review", "more"] as const satisfies ScreenName[];

/** All the other screens, as More lists them. */
export const GROUPS: Record<keyof Words["groups"], ScreenName[]> = {
  story: ["person", "story"],
  files: ["library", "media"],
  campaign: ["signatures", "events", "officials"],
  people: ["people", "access"],
  site: ["sections", "trash", "settings"],
  you: ["account"],
};

/** The screen that a page belongs to and, unless the page is one of its tabs, the page that it opens from. */
export function locate(route: RouteName): { screen: ScreenName; parent?: RouteName } {
  for (const [screen, { tabs, inside = [] }] of Object.entries(SCREENS) as [ScreenName, Screen][]) {
    if (tabs.some((tab) => tab === route)) return { screen };
    if (inside.includes(route)) return { screen, parent: tabs[0] };
  }
  const parent = routeInFolder(routes[route].folder.split("/").slice(0, -1))?.route;
  if (!parent) throw new Error(`${route} belongs to no screen`);
  return { screen: locate(parent).screen, parent };
}
