import type { Metadata } from "next";
import type { Lang } from "@/lib/common/language";
import { shorten } from "@/lib/common/text";
import { cardPath, defaultCard, pageMetadata, siteCard } from "@/lib/features/content/site/metadata";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { translator } from "@/lib/i18n/messages";
import { type Card, drawable } from "@/lib/services/cards";
import { closingLine, demandOn } from "./demand";
import { getTally } from "./queries";

/** The number that the page shows largest. */
export async function countForCard(): Promise<number> {
  const { total, paperCount } = await getTally();
  return total || paperCount;
}

/** What a petition that takes no more signatures says in place of its demand. */
function closedWords({ t, closing, name }: Site, limit: number): { heading: string; words: string } {
  return {
    heading: t(closing ? `closing.${closing.outcome}` : "petition.closed.heading"),
    words: (closing && closingLine(closing, limit).text) || t("petition.closed.description", { name }),
  };
}

export function petitionCard(site: Site, count: number): Card {
  if (!site.has("signing")) {
    const { heading, words } = closedWords(site, 170);
    const byline = count > 0 ? site.t("petition.closed.count", { count }) : "";
    return {
      ...siteCard(site),
      kicker: heading,
      words: drawable(words) || site.name,
      byline,
      foot: site.name,
    };
  }
  const [t, demand] = [translator(site.lang), demandOn(site).text];
  if (!demand) return defaultCard(site);
  return {
    ...siteCard(site),
    kicker: t("site.petition.intro", { name: site.name }),
    words: shorten(drawable(demand) || t("layout.pages.petition"), 170),
    byline: t("petition.card.count", { count }),
  };
}

export async function petitionMetadata(lang: Lang): Promise<Metadata> {
  const [site, count] = await Promise.all([getSite(lang), countForCard()]);
  const closed = site.has("signing") ? null : closedWords(site, 240);
  return pageMetadata("petition", lang, {
    title: closed?.heading ?? site.t("layout.pages.petition"),
    description: closed?.words || site.text("description.petition").text || shorten(demandOn(site).text, 240),
    image: cardPath(lang, "petition", petitionCard(site, count)),
  });
}
