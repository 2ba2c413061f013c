import type { Metadata } from "next";
import { dayIn, daysBetween } from "@/lib/common/dates";
import { type Lang, localize } from "@/lib/common/language";
import { shortenAtWord } from "@/lib/common/text";
import { wordWait } from "@/lib/common/wait";
import { cardPath, pageMetadata, siteCard } from "@/lib/features/content/site/metadata";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { type Card, drawable } from "@/lib/services/cards";
import { findPublicQuestion } from "./queries";
import { answeredAfter, type StoredQuestion } from "./schema";

/** It holds today's count, so its address and its place in the cache change with the day. */
export function questionCard(question: StoredQuestion, site: Site): Card {
  const { t, lang, name, settings } = site;
  const [days, now] = [answeredAfter(question), Date.now()];
  const count =
    days === undefined
      ? wordWait(daysBetween(question.askedOn, dayIn(settings.TIME_ZONE, now)), site.words.questions.days)
      : t("questions.answeredAfter", { days });
  const [words, askedOf] = [localize(lang, question.question).text, localize(lang, question.askedOf).text];
  return {
    kicker: t(days === undefined && !site.closing ? "questions.asks" : "questions.fromFamily", { name }),
    lead: count,
    words: drawable(words) ? shortenAtWord(words, 170) : "",
    byline: drawable(askedOf) ? t("questions.to", { askedOf }) : "",
    foot: [days === undefined && site.date(now), siteCard(site).foot].filter(Boolean).join(" · "),
    picture: settings.PORTRAIT,
  };
}

/** A published question's own; without one, the list's, which no search engine is shown while it is empty. */
export async function questionsMetadata(lang: Lang, id: string): Promise<Metadata> {
  const [site, question] = await Promise.all([getSite(lang), id ? findPublicQuestion(id) : undefined]);
  if (!question)
    return pageMetadata(site.has("questions") ? "questions" : null, lang, {
      title: site.t("questions.heading"),
    });
  const card = questionCard(question, site);
  return pageMetadata("question", lang, {
    id,
    title: localize(lang, question.question).text,
    description: `${card.kicker}. ${card.byline}`,
    image: cardPath(lang, `question/${id}`, card),
  });
}
