import type { MetadataRoute } from "next";
import { LANGUAGES } from "@/lib/common/language";
import { listPlaces } from "@/lib/features/content/files/places";
import { getBothSites } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { ROUTE_NAMES, type RouteName, routes } from "@/lib/i18n/routes";
import { remember } from "@/lib/server/cache";
import { absoluteUrl } from "@/lib/server/env";
import { findDocuments } from "@/lib/services/embeds/documents";
import { ROWS } from "./rows";

async function idsOf(route: RouteName): Promise<(string | undefined)[]> {
  return routes[route].folder.includes("{id}") ? ((await ROWS[route]?.listed?.()) ?? []) : [undefined];
}

/** Those that a visitor can come upon in the site. */
async function listFiles({ fictional }: Site): Promise<MetadataRoute.Sitemap> {
  const documents = await findDocuments(fictional ? {} : { sample: false }, "en");
  const places = await listPlaces(documents.map(({ id }) => id));
  return documents
    .filter(({ id }) => places.get(id)?.some((place) => place !== "mail" && place !== "link"))
    .map(({ url }) => ({ url: absoluteUrl(url) }));
}

async function readSitemap(): Promise<MetadataRoute.Sitemap> {
  const { en, es } = await getBothSites();
  const entries: MetadataRoute.Sitemap = [];
  for (const route of ROUTE_NAMES.filter((name) => en.has(name) && !routes[name].unlisted)) {
    for (const id of await idsOf(route)) {
      const urls = { en: en.url(route, id), es: es.url(route, id) };
      const alternates = { languages: { ...urls, "x-default": urls.en } };
      entries.push(...LANGUAGES.map((lang) => ({ url: urls[lang], alternates })));
    }
  }
  return [...entries, ...(await listFiles(en))];
}

export function listSitemap(): Promise<MetadataRoute.Sitemap> {
  return remember("sitemap", 30, readSitemap);
}
