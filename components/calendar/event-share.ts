import { type Lang, localize } from "@/lib/common/language";
import { formatWhen, type Occurrence } from "@/lib/common/occurrences";
import type { Share } from "@/lib/common/share-links";

export function shareOf(
  occurrence: Occurrence,
  lang: Lang,
  { title, url, hashtag }: Record<"title" | "url" | "hashtag", string>,
): Share {
  const { id, location, description } = occurrence;
  const facts = [title, formatWhen(occurrence, lang), location, localize(lang, description).text];
  return { url, text: facts.filter(Boolean).join(" · "), hashtag, card: `${lang}/standout/${id}` };
}
