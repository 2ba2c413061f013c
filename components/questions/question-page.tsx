import type { ReactElement } from "react";
import { DocumentList } from "@/components/documents/document-list";
import { EditLink } from "@/components/editor/edit-link";
import { NextStep } from "@/components/site/next-step";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { ShareArticle } from "@/components/updates/share-article";
import { formatDay } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { answeredAfter, type ShownStep } from "@/lib/features/campaign/questions/schema";
import { type Asked, AsOf, Count, dateOf, deadlinesNow, standingOf } from "./standing";

/** Where it stands, then the correspondence in order. */
export function QuestionPage({ site, question, steps }: Asked & { steps: ShownStep[] }): ReactElement {
  const { t, lang, name } = site;
  const [title, askedOf] = [localize(lang, question.question), localize(lang, question.askedOf)];
  const due = deadlinesNow({ site, question }).find(({ kind }) => kind === "due");
  const facts = [
    { label: t("questions.askedOf"), ...askedOf },
    { label: t("questions.askedOn"), text: formatDay(question.askedOn, lang), lang },
    ...(due ? [{ label: t("questions.deadlines.due"), text: dateOf(due, site), lang }] : []),
  ];
  const share = {
    url: site.url("question", question.id),
    text: title.text,
    hashtag: site.text("hashtag").text,
    card: `${lang}/question/${question.id}`,
  };
  return (
    // The question may be in the other language, and takes it from here.
    <article lang={title.lang}>
      <Page title={title.text} intro={<p lang={lang}>{t("questions.fromFamily", { name })}</p>}>
        <div lang={lang}>
          <div className="bg-paper-deep p-5 sm:p-7">
            <p className="font-serif text-[min(1.875rem,10vw)] leading-tight font-medium text-balance sm:text-4xl">
              <Count site={site} question={question} />
            </p>
            {answeredAfter(question) === undefined && <AsOf site={site} />}
            {steps.length > 1 && <p className="mt-2">{standingOf(question, site)}</p>}
            <dl className="mt-4 flex flex-wrap gap-x-10 gap-y-3 border-t border-rule pt-4">
              {facts.map((fact) => (
                <div key={fact.label} className="min-w-0">
                  <dt className="text-[0.9375rem] text-ink-soft">{fact.label}</dt>
                  <dd lang={fact.lang} className="font-semibold">
                    {fact.text}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
          <EditLink
            site={site}
            href={site.path("adminQuestion", question.id)}
            what={t("questions.admin.question")}
          />
          <h2 className="heading mt-12">{t("questions.history")}</h2>
          <ol className="mt-4 border-t border-ink">
            {steps.map(({ id, kind, day, body, documents }) => (
              <li key={id} id={`step-${id}`} className="space-y-2 border-b border-rule py-5">
                <time dateTime={day} className="kicker block">
                  {formatDay(day, lang)}
                </time>
                <h3 className="font-serif text-2xl leading-tight font-medium">
                  {t(`questions.steps.${kind}`)}
                </h3>
                {body && <Prose id={`step-${id}`} text={body} />}
                {documents.length > 0 && <DocumentList documents={documents} />}
              </li>
            ))}
          </ol>
          <Actions className="mt-10">
            <ShareArticle label={t("questions.share")} share={share} />
            <ButtonLink look="secondary" href={site.path("questions")}>
              {t("questions.all")}
            </ButtonLink>
          </Actions>
          <NextStep site={site} />
        </div>
      </Page>
    </article>
  );
}
