import type { Bilingual, Lang } from "@/lib/common/language";
import type { Lifetime } from "@/lib/common/lifetimes";
import type { Role } from "@/lib/common/roles";

export interface Route {
  /** Where the page is under app/[lang], route groups aside. ASCII, since Next serves no other. */
  folder: string;
  /** The canonical slug first, then its aliases. `{name}` is the person's, `{id}` a row's. */
  slugs: Bilingual<readonly [string, ...string[]]>;
  /** The least role that may open the page. Public without one. */
  role?: Role;
  /** How long caches may keep it. */
  lifetime: Lifetime;
  /** Kept out of the sitemap and of search engines. */
  unlisted?: true;
  /** Rendered for each request, never cached. */
  dynamic?: true;
}

/** Taken to show something that a visitor can withdraw, unless it is marked `familyOnly`. */
function page(folder: string, en: Route["slugs"]["en"], es: Route["slugs"]["es"]): Route {
  return { folder, slugs: { en, es }, lifetime: "visitorWords" };
}

/** Shows only what the family wrote, so a cache may serve it through a long outage. */
function familyOnly(...given: Parameters<typeof page>): Route {
  return { ...page(...given), lifetime: "familyWords" };
}

function unlisted(route: Route): Route {
  return { ...route, unlisted: true };
}

/** A page with one slug for both languages. */
function dynamic(folder: string, role?: Role): Route {
  return { ...unlisted(page(folder, [folder], [folder])), role, dynamic: true, lifetime: "private" };
}

/**
 * The one route table, with files.ts. Links, rewrites, redirects, canonicals, the language toggle, the sitemap and
 * every cache's rule come from it. After adding a public page or a mailed link's, run `node scripts/run.js addresses`.
 */
const table = {
  home: page("", [""], [""]),
  about: familyOnly("about", ["about-{name}", "about"], ["acerca-de-{name}", "acerca-de"]),
  memories: page("memories", ["memories-of-{name}", "memories"], ["recuerdos-de-{name}", "recuerdos"]),
  timeline: familyOnly(
    "timeline",
    ["timeline-of-events", "timeline"],
    ["cronología-de-eventos", "cronología"],
  ),
  laterTimeline: familyOnly(
    "timeline/from/{id}",
    ["timeline-of-events/from/{id}"],
    ["cronología-de-eventos/desde/{id}"],
  ),
  petition: page("petition", ["petition"], ["petición"]),
  media: familyOnly("media", ["media"], ["medios"]),
  olderMedia: unlisted(familyOnly("media/before/{id}", ["media/before/{id}"], ["medios/antes/{id}"])),
  support: page("subscribe", ["subscribe"], ["subscribirse", "suscribirse", "suscribir"]),
  supportMessage: page(
    "subscribe/{id}",
    ["subscribe/{id}"],
    ["subscribirse/{id}", "suscribirse/{id}", "suscribir/{id}"],
  ),
  olderSupport: unlisted(
    page("subscribe/before/{id}", ["subscribe/before/{id}"], ["subscribirse/antes/{id}"]),
  ),
  contact: familyOnly("contact", ["contact"], ["contactar"]),
  standouts: familyOnly("standouts", ["standouts"], ["protestas"]),
  standout: familyOnly(
    "standouts/{id}",
    ["standouts/{id}", "standouts/protestas/{id}"],
    ["protestas/{id}", "standouts/protestas/{id}"],
  ),
  timer: familyOnly("timer", ["timer"], ["temporizador"]),
  flyer: unlisted(familyOnly("standouts/flyer/{id}", ["standouts/flyer/{id}"], ["protestas/volante/{id}"])),
  connect: familyOnly("connect", ["connect"], ["conectar"]),
  volunteer: familyOnly("volunteer", ["volunteer"], ["voluntariar", "voluntariado"]),
  officials: familyOnly("officials", ["write-to-officials"], ["escribe-a-las-autoridades"]),
  scoreboard: familyOnly(
    "officials/scoreboard",
    ["where-legislators-stand"],
    ["postura-de-los-legisladores"],
  ),
  updates: familyOnly("updates", ["updates"], ["novedades"]),
  update: familyOnly("updates/{id}", ["updates/{id}"], ["novedades/{id}"]),
  olderUpdates: unlisted(
    familyOnly("updates/before/{id}", ["updates/before/{id}"], ["novedades/antes/{id}"]),
  ),
  memory: unlisted(page("memories/{id}", ["memories/{id}"], ["recuerdos/{id}"])),
  olderMemories: unlisted(page("memories/before/{id}", ["memories/before/{id}"], ["recuerdos/antes/{id}"])),
  gallery: familyOnly("gallery", ["gallery"], ["galería"]),
  olderGallery: unlisted(familyOnly("gallery/before/{id}", ["gallery/before/{id}"], ["galería/antes/{id}"])),
  press: familyOnly("press", ["press"], ["prensa"]),
  pressPhotos: unlisted(familyOnly("press/photos/{id}", ["press/photos/{id}"], ["prensa/fotos/{id}"])),
  pressDocuments: unlisted(
    familyOnly("press/documents/{id}", ["press/documents/{id}"], ["prensa/documentos/{id}"]),
  ),
  questions: familyOnly("questions", ["questions"], ["preguntas"]),
  question: familyOnly("questions/{id}", ["questions/{id}"], ["preguntas/{id}"]),
  privacy: familyOnly("privacy", ["privacy"], ["privacidad"]),
  // Under a folder of their own, so that no title can take an address of ours. Not `familyOnly`: a withdrawn one is a
  // 404, which does not replace the copy that a cache would bring out in an outage.
  familyPage: page("pages/{id}", ["pages/{id}"], ["paginas/{id}"]),

  search: { ...dynamic("search"), slugs: { en: ["search"], es: ["buscar"] } },
  login: dynamic("admin"),
  createAccount: dynamic("create_my_account"),
  recover: dynamic("recover"),
  forgotPassword: dynamic("forgot-password"),
  resetPassword: dynamic("reset-password"),
  withdraw: dynamic("withdraw"),
  confirmSignature: dynamic("confirm-signature"),
  confirmComing: dynamic("confirm-coming"),
  confirmSubscription: dynamic("confirm-subscription"),
  unsubscribe: dynamic("unsubscribe"),
  erase: dynamic("erase"),
  collect: dynamic("collect"),
  offline: dynamic("offline"),
  adminCollect: dynamic("admin/collect", "editor"),
  adminSheet: dynamic("admin/collect/sheet", "editor"),
  adminPetition: dynamic("admin/petition", "editor"),
  adminImport: dynamic("admin/import", "owner"),
  adminOfficials: dynamic("admin/officials", "editor"),
  adminLegislators: dynamic("admin/legislators", "editor"),
  adminComing: dynamic("admin/coming/{id}", "editor"),
  adminVolunteers: dynamic("admin/volunteers", "editor"),
  adminPost: dynamic("admin/post", "editor"),
  adminUpdates: dynamic("admin/updates", "editor"),
  adminUpdate: dynamic("admin/updates/{id}", "editor"),
  adminMailings: dynamic("admin/mailings", "editor"),
  adminMailing: dynamic("admin/mailings/{id}", "editor"),
  adminSupporters: dynamic("admin/supporters", "owner"),
  adminPrivacy: dynamic("admin/privacy", "owner"),
  adminHome: dynamic("admin/home", "moderator"),
  adminMore: dynamic("admin/more", "moderator"),
  adminShared: dynamic("admin/shared", "moderator"),
  adminAccount: dynamic("admin/account", "moderator"),
  adminModeration: dynamic("admin/messages", "moderator"),
  adminPeople: dynamic("admin/people", "owner"),
  adminMail: dynamic("admin/mail", "owner"),
  adminLog: dynamic("admin/log", "owner"),
  adminSetup: dynamic("admin/setup", "editor"),
  adminSetupStep: dynamic("admin/setup/{id}", "editor"),
  adminTexts: dynamic("admin/texts", "editor"),
  adminText: dynamic("admin/texts/{id}", "editor"),
  adminTimeline: dynamic("admin/timeline", "editor"),
  adminTimelineEntry: dynamic("admin/timeline/{id}", "editor"),
  adminQuestions: dynamic("admin/questions", "editor"),
  adminQuestion: dynamic("admin/questions/{id}", "editor"),
  adminFamilyPages: dynamic("admin/pages", "editor"),
  adminFamilyPage: dynamic("admin/pages/{id}", "editor"),
  adminFormerAddresses: dynamic("admin/former-addresses", "editor"),
  adminSections: dynamic("admin/sections", "editor"),
  adminBackup: dynamic("admin/backup", "owner"),
  adminCheck: dynamic("admin/check", "owner"),
  adminTrash: dynamic("admin/trash", "editor"),
  adminEvents: dynamic("admin/events", "editor"),
  adminEvent: dynamic("admin/events/{id}", "editor"),
  adminInbox: dynamic("admin/inbox", "editor"),
  adminImages: dynamic("admin/images", "editor"),
  adminDocuments: dynamic("admin/documents", "editor"),
  adminSettings: dynamic("admin/settings", "editor"),
} satisfies Record<string, Route>;

export type RouteName = keyof typeof table;
export const routes: Record<RouteName, Route> = table;
export const ROUTE_NAMES = Object.keys(table) as RouteName[];

/** What the family can switch off. Each takes along the pages in the folders under its own. */
export const SECTIONS = [
  "petition",
  "media",
  "about",
  "timeline",
  "memories",
  "connect",
  "support",
  "contact",
  "volunteer",
  "standouts",
  "officials",
  "updates",
  "gallery",
  "press",
  "timer",
] as const satisfies RouteName[];
export type Section = (typeof SECTIONS)[number];

/** Ways to take part that can be switched off alone, each with the page that it is on. */
export const PARTS = {
  signing: "petition",
  sharedMemories: "memories",
  coming: "standouts",
  mailing: "updates",
  candles: "home",
} as const;
export type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export function sectionOf(route: RouteName): Section | undefined {
  return SECTIONS.find((section) => routes[section].folder === routes[route].folder.split("/")[0]);
}

/** Whether its canonical address holds the person's name, which only the database knows. */
export function holdsName(route: RouteName): boolean {
  return routes[route].slugs.en[0].includes("{name}");
}

/** Whether the family can change its address, so that the middleware must check even the canonical one. */
export function isRenamable(route: RouteName): boolean {
  return holdsName(route) || route === "familyPage";
}

/** No row has this id. On a Node host, its page is shown for every id that names nothing. */
export const UNKNOWN_ID = "unknown";

export interface RouteParams {
  /** The person's name as a slug. */
  name?: string;
  id?: string;
}

/** The canonical path, percent-encoded. */
export function pathTo(route: RouteName, lang: Lang, params: RouteParams = {}): string {
  const slug = routes[route].slugs[lang][0].replace(/\{(name|id)\}/g, (_, key: keyof RouteParams) => {
    const value = params[key];
    if (!value) throw new Error(`The address of ${route} needs its ${key}`);
    return value;
  });
  return encodeURI(slug ? `/${lang}/${slug}` : `/${lang}`);
}

/** The route that a list of folders under app/[lang] belongs to. */
export function routeInFolder(segments: string[]): { route: RouteName; id?: string } | null {
  const path = segments.filter((segment) => !segment.startsWith("(")).join("/");
  for (const route of ROUTE_NAMES) {
    const found = new RegExp(`^${routes[route].folder.replace("{id}", "([^/]+)")}$`).exec(path);
    if (found) return { route, id: found[1] };
  }
  return null;
}
