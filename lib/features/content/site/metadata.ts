import type { Metadata } from "next";
import { type Bilingual, type Lang, otherLang } from "@/lib/common/language";
import { CARD_SIZE } from "@/lib/common/pictures";
import { oneLine } from "@/lib/common/text";
import { messages, translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { type RouteName, routes } from "@/lib/i18n/routes";
import type { MessageKey } from "@/lib/i18n/translator";
import { absoluteUrl } from "@/lib/server/env";
import { digest } from "@/lib/server/keys";
import type { Card } from "@/lib/services/cards";
import { getBothSites, getSite } from "./queries";
import type { Site } from "./schema";

/** Facebook knows no es_US. */
const FACEBOOK_LOCALES: Bilingual = { en: "en_US", es: "es_LA" };

interface Page {
  title: string;
  /** Without one: the family's description of the route, else the catalog's, else the tagline. */
  description?: string;
  id?: string;
  /** From `cardPath`. The site's own card without one. */
  image?: string;
}

async function urlsOf(route: RouteName, id?: string): Promise<Bilingual> {
  const { en, es } = await getBothSites();
  return { en: en.url(route, id), es: es.url(route, id) };
}

function descriptionOf(route: RouteName, site: Site): string {
  const general = route in messages.en.descriptions ? (route as keyof typeof messages.en.descriptions) : null;
  return (
    site.text(`description.${route}`).text ||
    (site.closing && route === "support" && site.t("closing.supportDescription", { name: site.name })) ||
    (general && translator(site.lang)(`descriptions.${general}`, { name: site.name })) ||
    site.text("tagline").text ||
    translator(site.lang)("layout.inMemoryOf", { name: site.name })
  );
}

/** The `generateMetadata` of a page that needs only a title, which may hold `{name}`. */
export function titled(
  route: RouteName | null,
  title: MessageKey,
): (props: PageProps<{ id?: string }>) => Promise<Metadata> {
  return async (props) => {
    const lang = await langOf(props);
    const { name } = await getSite(lang);
    return pageMetadata(route, lang, {
      id: (await props.params).id,
      title: translator(lang)(title, { name }),
    });
  };
}

/** Everything a page tells crawlers. A page that stands in for others has no route, and points to Home. */
export async function pageMetadata(ownRoute: RouteName | null, lang: Lang, page: Page): Promise<Metadata> {
  const site = await getSite(lang);
  if (ownRoute && !site.has(ownRoute)) {
    return pageMetadata(null, lang, { title: site.t(`site.${site.noticeFor(ownRoute)}.heading`) });
  }
  const route = ownRoute ?? "home";
  const title = page.title.includes(site.name) ? page.title : `${page.title} · ${site.name}`;
  const description = oneLine(page.description || descriptionOf(route, site));
  const urls = await urlsOf(route, page.id);
  const image = absoluteUrl(page.image ?? cardPath(lang, "site", defaultCard(site)));
  const images = [{ url: image, ...CARD_SIZE, type: "image/jpeg", alt: title }];
  const indexed = site.published && ownRoute !== null && !routes[route].unlisted;
  return {
    title,
    description,
    keywords: [site.name, site.text("keywords").text].filter(Boolean).join(", "),
    robots: indexed ? undefined : { index: false },
    alternates: { canonical: urls[lang], languages: { ...urls, "x-default": urls.en } },
    openGraph: {
      type: "website",
      siteName: site.name,
      title,
      description,
      url: urls[lang],
      locale: FACEBOOK_LOCALES[lang],
      alternateLocale: FACEBOOK_LOCALES[otherLang(lang)],
      images,
    },
    twitter: { card: "summary_large_image", title, description, images },
  };
}

export function siteCard(site: Site): Card {
  return {
    kicker: translator(site.lang)("layout.inMemory"),
    words: site.name,
    byline: site.lifeDates,
    foot: site.text("hashtag").text,
    picture: site.settings.PORTRAIT,
  };
}

/** For a page with no card of its own: the family's share picture, if they chose one. */
export function defaultCard(site: Site): Card {
  const picture = site.settings.SHARE_PICTURE;
  return picture ? { ...siteCard(site), picture, pictureOnly: true } : siteCard(site);
}

/** Networks keep a picture by its address for weeks, so the address changes with the card. */
export function cardPath(lang: Lang, subject: string, card: Card): string {
  return `/_cards/${lang}/${subject}/${digest(JSON.stringify(card)).slice(0, 10)}.jpg`;
}
