import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { LinkedRow } from "@/components/admin/link-list";
import { PagedRows } from "@/components/admin/paged-rows";
import { translationMark } from "@/components/editor/translation-mark";
import { ButtonLink } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import { formatDay } from "@/lib/common/dates";
import { withQuery } from "@/lib/common/endpoints";
import { localize } from "@/lib/common/language";
import { translationNeed } from "@/lib/common/translation";
import { answerTo, type StoredStep } from "@/lib/features/campaign/questions/schema";
import { type Asked, Count, dateOf, deadlinesNow } from "./standing";

interface Props extends Asked {
  steps: StoredStep[];
  /** Whether its answer is. */
  onTimeline: boolean;
}

/** Above a question's form: where it stands, what to do next, and its steps, the latest first. */
export function Progress({ site, question, steps, onTimeline }: Props): ReactElement {
  const { t, lang } = site;
  const { id, published } = question;
  const [words, answer] = [localize(lang, question.question), answerTo(question)];
  const rows = steps.map((step) => (
    <LinkedRow
      key={step.id}
      href={site.path("adminQuestion", step.id)}
      label={t(`questions.steps.${step.kind}`)}
      note={formatDay(step.day, lang)}
      marks={[
        onTimeline && step.id === answer?.id && t("questions.step.onTimeline"),
        translationMark(translationNeed(step.body, step.stale), site),
      ]}
    />
  ));
  return (
    <div className="max-w-2xl">
      <p lang={words.lang} className="font-serif text-2xl leading-tight font-medium">
        {words.text}
      </p>
      <p className="mt-2 font-semibold text-gold-deep">
        <Count site={site} question={question} />
      </p>
      {deadlinesNow({ site, question }).map((deadline) => (
        <p key={deadline.kind}>{`${t(`questions.deadlines.${deadline.kind}`)}: ${dateOf(deadline, site)}`}</p>
      ))}
      {published ? (
        <a href={site.path("question", id)} className="link target">
          {t("admin.onSite")}
        </a>
      ) : (
        <p className="text-ink-soft">{t("pages.isDraft")}</p>
      )}
      <Actions className="my-4">
        <ButtonLink href={withQuery(site.path("adminQuestion", "new"), { of: id })}>
          {t("questions.step.add")}
        </ButtonLink>
        {answer && published && !onTimeline && site.has("timeline") && (
          <ActionButton endpoint="/api/admin/questions/timeline" body={{ id: answer.id }}>
            {t("questions.step.toTimeline")}
          </ActionButton>
        )}
      </Actions>
      {rows.length > 0 && <PagedRows size={6}>{rows.reverse()}</PagedRows>}
    </div>
  );
}
