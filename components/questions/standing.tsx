import type { ReactElement, ReactNode } from "react";
import { dayIn, formatDay } from "@/lib/common/dates";
import { endOfDay } from "@/lib/common/periods";
import { answeredAfter, type StoredQuestion } from "@/lib/features/campaign/questions/schema";
import { type Deadline, deadlinesOf } from "@/lib/common/deadlines";
import type { Site } from "@/lib/features/content/site/schema";
import { Days } from "./days";

export interface Asked {
  site: Site;
  question: StoredQuestion;
}

/** How long the family has waited, or had to. */
export function Count({ site, question }: Asked): ReactNode {
  const [days, zone, now] = [answeredAfter(question), site.settings.TIME_ZONE, new Date().getTime()];
  if (days !== undefined) return site.t("questions.answeredAfter", { days });
  const words = site.words.questions.days;
  return <Days since={question.askedOn} today={dayIn(zone, now)} until={endOfDay(zone, now)} words={words} />;
}

/** Without script nothing goes on counting, so an old copy or the archive says when its count was true. */
export function AsOf({ site }: { site: Site }): ReactElement {
  return (
    <p className="my-2 hidden text-[0.9375rem] text-ink-soft noscript:block">
      {site.t("questions.asOf", { day: site.date(new Date()) })}
    </p>
  );
}

/** The answer, or else the latest step, as a sentence. An acknowledgment hides no other step. */
export function standingOf({ steps }: StoredQuestion, { t, lang }: Site): string {
  const replies = steps.filter(({ kind }) => kind !== "acknowledged");
  const step = steps.find(({ kind }) => kind === "answered") ?? replies.pop() ?? steps[steps.length - 1];
  return step ? t(`questions.standing.${step.kind}`, { day: formatDay(step.day, lang) }) : "";
}

export function deadlinesNow({ site, question }: Asked): Deadline[] {
  return deadlinesOf(question, dayIn(site.settings.TIME_ZONE, new Date()));
}

export function dateOf({ day, estimated }: Deadline, { t, lang }: Site): string {
  return estimated ? t("questions.estimate", { day: formatDay(day, lang) }) : formatDay(day, lang);
}
