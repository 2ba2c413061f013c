import type { ReactElement } from "react";
import { PostText } from "@/components/moderation/post-text";
import { Prose } from "@/components/ui/prose";
import type { Localized } from "@/lib/common/language";
import { oneLine, shorten } from "@/lib/common/text";
import type { Memory } from "@/lib/features/community/memories/schema";
import type { Closed, Site } from "@/lib/features/content/site/schema";
import { MoreLink, Part } from "./part";

// What Home shows only once the campaign has closed.

const EXCERPT = 180;

export function Memories({ site, memories }: { site: Site; memories: Memory[] }): ReactElement | null {
  const { words } = site;
  if (memories.length === 0) return null;
  const more = { href: `${site.path("memories")}#shared`, label: words.closing.allMemories };
  return (
    <Part heading={words.memories.heading} more={more}>
      <ul data-nosnippet className="grid grid-cols-1 divide-rule max-lg:divide-y lg:grid-cols-3 lg:gap-x-8">
        {memories.map(({ id, language, message, author }) => (
          <li key={id} className="py-6">
            <PostText lang={language}>{shorten(oneLine(message), EXCERPT)}</PostText>
            <bdi className="mt-3 block text-sm font-semibold">{author || words.support.list.anonymous}</bdi>
          </li>
        ))}
      </ul>
    </Part>
  );
}

type OutcomeProps = { site: Site; closing: Closed; said: Localized };

/** How the closing words begin, or all of them if there is no petition's page to lead to. */
export function Outcome({ site, closing, said }: OutcomeProps): ReactElement {
  const { t } = site;
  return (
    <section className={`bg-paper-deep py-10 md:py-14 ${site.has("petition") ? "text-center" : ""}`}>
      <div className="reading-width">
        <h2 className="kicker">{t(`closing.${closing.outcome}`)}</h2>
        {site.has("petition") ? (
          <p lang={said.lang} className="mt-3 font-serif text-xl text-pretty">
            {said.text}
          </p>
        ) : (
          <Prose text={closing.text} className="mt-3" />
        )}
        <p className="mt-2 text-ink-soft">{t("closing.closedOn", { day: site.date(closing.at) })}</p>
        {site.has("petition") && <MoreLink href={site.path("petition")}>{t("closing.toPetition")}</MoreLink>}
      </div>
    </section>
  );
}
