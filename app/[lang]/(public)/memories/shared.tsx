import type { ReactElement } from "react";
import { PrintedPart } from "@/app/[lang]/(public)/printed-part";
import { NoticePage } from "@/components/layout/notice-page";
import { ShareButton } from "@/components/memories/share-button";
import { PostPicture } from "@/components/moderation/post-picture";
import { PostText } from "@/components/moderation/post-text";
import { OneStep } from "@/components/site/one-step";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { dayIn, formatDay } from "@/lib/common/dates";
import { findMemory, listMemories } from "@/lib/features/community/memories/queries";
import type { Memory } from "@/lib/features/community/memories/schema";
import { getModerationSettings } from "@/lib/features/community/moderation/queries";
import type { Site } from "@/lib/features/content/site/schema";

function Entry({ site, memory }: { site: Site; memory: Memory }): ReactElement {
  const { lang } = site;
  const { memories, support } = site.words;
  const day = dayIn(site.settings.TIME_ZONE, memory.createdAt);
  return (
    <>
      <PostText lang={memory.language}>{memory.message}</PostText>
      {memory.photo && <PostPicture photo={memory.photo} alt={{ text: memories.photoAlt, lang }} />}
      <p className="mt-3 flex flex-wrap gap-x-3 text-sm">
        <bdi className="min-w-0 font-semibold">{memory.author || support.list.anonymous}</bdi>
        <time dateTime={day} className="text-ink-soft">
          {formatDay(day, lang)}
        </time>
      </p>
    </>
  );
}

interface Props {
  site: Site;
  /** Set on every page but the first. */
  before?: string;
  /** A memory that stands above the list. */
  lead?: string;
}

export async function Shared({ site, before, lead }: Props): Promise<ReactElement> {
  const [page, { paused }] = await Promise.all([listMemories(before), getModerationSettings()]);
  const { memories: words, moderation } = site.words;
  const intro = page.memories.length > 0 || before ? "memories.intro" : "memories.empty";
  return (
    <section
      aria-labelledby="shared"
      className={`${before ? "" : "not-nth-2:mt-14"} ${page.memories.length > 0 ? "" : "print:hidden"}`}
    >
      <h2 id="shared" className="heading part-heading">
        {words.heading}
      </h2>
      {(page.next || before) && <PrintedPart site={site} kind="memory" />}
      <p className="my-5 font-serif text-xl text-ink-soft print:hidden">
        {site.t(intro, { name: site.name })}
      </p>
      {paused ? (
        <Alert tone="warning" className="print:hidden">
          {moderation.paused}
        </Alert>
      ) : (
        <ShareButton nextStep={<OneStep site={site} after="sharedMemories" />}>{words.share}</ShareButton>
      )}
      <ul className="mt-8 divide-y divide-rule border-t border-rule empty:hidden">
        {page.memories
          .filter(({ id }) => id !== lead)
          .map((memory) => (
            <li key={memory.id} id={`message-${memory.id}`} className="py-7">
              <Entry site={site} memory={memory} />
            </li>
          ))}
      </ul>
      <Pager
        older={page.next && site.path("olderMemories", page.next)}
        newest={before && `${site.path("memories")}#shared`}
        words={words}
      />
    </section>
  );
}

/** The memories without the family's own words. A `lead` that is not approved shows nothing. */
export async function SharedPage({ site, before, lead }: Props): Promise<ReactElement> {
  if (!site.has("sharedMemories"))
    return <NoticePage site={site} notice={site.noticeFor("sharedMemories")} />;
  const memory = lead && (await findMemory(lead));
  return (
    <Page title={site.t("site.memories.heading", { name: site.name })} intro={site.lifeDates}>
      {memory && (
        <article className="border-l-4 border-gold bg-paper-deep p-5 sm:p-7">
          <Entry site={site} memory={memory} />
        </article>
      )}
      <Shared site={site} before={before} lead={lead} />
    </Page>
  );
}
