import type { ReactElement } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { Part } from "@/components/home/part";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { WhenNear } from "@/components/ui/when-near";
import { formatDay } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { answeredAfter, type StoredQuestion } from "@/lib/features/campaign/questions/schema";
import type { Site } from "@/lib/features/content/site/schema";
import { type Asked, AsOf, Count, standingOf } from "./standing";

interface Listed {
  site: Site;
  /** Oldest first. */
  questions: StoredQuestion[];
}

const isOpen = (question: StoredQuestion): boolean => answeredAfter(question) === undefined;

function Summary({ site, question }: Asked): ReactElement {
  const [words, askedOf] = [localize(site.lang, question.question), localize(site.lang, question.askedOf)];
  return (
    <>
      <h3 lang={words.lang} className="font-serif text-2xl leading-tight font-medium">
        <a href={site.path("question", question.id)} className="link block min-h-11 py-2">
          {words.text}
        </a>
      </h3>
      <p className={`font-serif text-xl font-medium ${isOpen(question) ? "text-gold-deep" : ""}`}>
        <Count site={site} question={question} />
      </p>
      <p className="mt-1">{site.t("questions.to", { askedOf: askedOf.text })}</p>
      <p className="text-[0.9375rem] text-ink-soft">
        {`${site.t("questions.asked", { day: formatDay(question.askedOn, site.lang) })} ${standingOf(question, site)}`}
      </p>
    </>
  );
}

/** All of them, the open ones first. Those past `shown` are folded away. */
export function QuestionList({ site, questions, shown }: Listed & { shown: number }): ReactElement {
  const rows = [...questions.filter(isOpen), ...questions.filter((one) => !isOpen(one))].map((question) => (
    <li key={question.id} className="border-b border-rule pt-3 pb-5">
      <Summary site={site} question={question} />
    </li>
  ));
  return (
    <>
      {questions.some(isOpen) && <AsOf site={site} />}
      <ul>{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <Disclosure label={site.t("questions.more", { count: rows.length - shown })} className="mt-3">
          <WhenNear>
            <ul>{rows.slice(shown)}</ul>
          </WhenNear>
        </Disclosure>
      )}
    </>
  );
}

interface PageProps extends Listed {
  /** The visitor came for a question that is not public. */
  missed?: boolean;
  /** The family's page that had this address before. */
  alsoSee?: Site["pages"][number];
}

export function QuestionsPage({ site, questions, missed, alsoSee }: PageProps): ReactElement {
  const { t, name } = site;
  const parts = { open: questions.filter(isOpen), answered: questions.filter((one) => !isOpen(one)) };
  return (
    <Page
      title={t("questions.heading")}
      intro={missed ? t("questions.notShown") : t("questions.intro", { name })}
    >
      {alsoSee && (
        <p className="mb-8">
          {t("questions.alsoSee")}{" "}
          <a href={site.path("familyPage", alsoSee.id)} className="link target font-semibold">
            {localize(site.lang, alsoSee.title).text}
          </a>
        </p>
      )}
      {questions.length === 0 && <Empty text={t("questions.empty")} />}
      {(["open", "answered"] as const)
        .filter((part) => parts[part].length > 0)
        .map((part) => (
          <section key={part} className="not-first-of-type:mt-14">
            <h2 className="kicker border-b border-ink pb-2">{t(`questions.${part}`)}</h2>
            <QuestionList site={site} questions={parts[part]} shown={15} />
          </section>
        ))}
    </Page>
  );
}

/** For Home. */
export function OldestQuestion({ site, question }: Asked): ReactElement {
  const more = { href: site.path("questions"), label: site.t("questions.all") };
  return (
    <Part heading={site.t("questions.stillAsking")} more={more}>
      <div className="mt-4 mb-2 max-w-3xl">
        <Summary site={site} question={question} />
        <AsOf site={site} />
      </div>
    </Part>
  );
}
