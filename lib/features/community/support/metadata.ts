import type { Metadata } from "next";
import type { Lang } from "@/lib/common/language";
import { shorten } from "@/lib/common/text";
import { cardPath, pageMetadata, siteCard } from "@/lib/features/content/site/metadata";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { translator } from "@/lib/i18n/messages";
import { type Card, drawable } from "@/lib/services/cards";
import { findApprovedMessage } from "./queries";
import type { ListedMessage } from "./schema";

/** It calls for nothing once the campaign has closed. */
export function shareTitleOf({ t, closing, name }: Site): string {
  return t(closing ? "layout.inMemoryOf" : "support.shareTitle", { name });
}

/** A message in a script that the fonts lack gets the site's card; its words are still the description. */
export function messageCard(message: ListedMessage, site: Site): Card {
  const t = translator(site.lang);
  const words = drawable(message.message);
  if (!words) return siteCard(site);
  return {
    ...siteCard(site),
    kicker: shareTitleOf(site),
    words: `“${shorten(words, 190)}”`,
    byline: message.anon ? t("support.list.anonymous") : `${message.first_name} ${message.last_name}`,
  };
}

/** An approved message's own card; for any other id, the ordinary page's. */
export async function supportMetadata(lang: Lang, id: string): Promise<Metadata> {
  const t = translator(lang);
  const message = await findApprovedMessage(id);
  if (!message) return pageMetadata("support", lang, { title: t("support.heading") });
  const site = await getSite(lang);
  return pageMetadata("supportMessage", lang, {
    id,
    title: shareTitleOf(site),
    description: message.message,
    image: cardPath(lang, `support/${message.message_id}`, messageCard(message, site)),
  });
}
