import type { Bilingual } from "@/lib/common/language";
import type { ListedPage } from "@/lib/features/content/site/schema";
import type { Address } from "@/lib/i18n/read-address";
import type { RouteName } from "@/lib/i18n/routes";
import type { Destination } from "./schema";

/** The addresses that the family made, beside those of the route table. It holds nothing of a draft. */
export interface AddressBook {
  /** By every slug that each has had. */
  pages: Map<string, ListedPage>;
  former: Map<string, { route: RouteName; ids?: Bilingual }>;
}

export interface Found extends Pick<Address, "route" | "lang" | "underAdmin"> {
  /** What stands for `{id}` in each language. */
  ids?: Bilingual;
  /** The family can make the address lead elsewhere, so no browser may remember a redirect from it. */
  changeable?: boolean;
}

const inBoth = (id?: string): Bilingual | undefined => (id ? { en: id, es: id } : undefined);

export function writeBook(published: ListedPage[], former: (Destination & { path: string })[]): AddressBook {
  const slugs = new Map(published.map(({ id, slug }) => [id, slug]));
  return {
    pages: new Map(published.flatMap((page) => page.publishedSlugs.map((slug) => [slug, page]))),
    former: new Map(
      former
        .filter(({ route, rowId }) => route !== "familyPage" || slugs.has(rowId))
        .map(({ path, route, rowId }) => [
          path,
          { route, ids: route === "familyPage" ? slugs.get(rowId) : inBoth(rowId) },
        ]),
    ),
  };
}

/** Families could use these addresses before the site had such pages, and may have printed them. */
const LATECOMERS: (RouteName | null)[] = ["questions", "search"];

/**
 * Whether the route table keeps an address for itself. It yields what merely fits a pattern: `/about-us` is not the
 * person's name, and `/updates/a-post` lacks the language that every link of ours has. So does a latecomer without
 * its language. `names` are the person's slugs.
 */
export function isBuiltIn({ route, id, name, prefix, underAdmin }: Address, names: string[]): boolean {
  if (underAdmin) return true;
  if (!route || route === "familyPage") return false;
  return name ? names.includes(name) : prefix !== null || !(id || LATECOMERS.includes(route));
}

/** What the route table alone makes of an address. */
export function asRead({ route, lang, underAdmin, id }: Address): Found {
  return { route, lang, underAdmin, ids: inBoth(id), changeable: route === "familyPage" };
}

/** Where an address that is not built in leads. */
export function lookUp(address: Address, { pages, former }: AddressBook): Found {
  const { route, id = "", prefix, slug } = address;
  const found = { lang: prefix, underAdmin: false, changeable: true };
  const page = route === "familyPage" && pages.get(id);
  if (page) return { ...found, route, ids: page.slug, lang: address.lang };

  const moved = (prefix && former.get(`${prefix}/${slug}`)) || former.get(slug);
  if (moved) return { ...found, ...moved };

  // A page's slug alone is short enough for a flyer.
  const late = LATECOMERS.includes(route);
  const short = route && !late ? undefined : pages.get(slug)?.slug;
  if (short) {
    const onlyLang =
      short.en === short.es ? null : short.es === slug ? "es" : short.en === slug ? "en" : null;
    return { ...found, route: "familyPage", ids: short, lang: prefix ?? onlyLang };
  }
  if (late) return { ...asRead(address), changeable: true };
  return { ...asRead(address), route: route === "familyPage" ? null : route };
}
