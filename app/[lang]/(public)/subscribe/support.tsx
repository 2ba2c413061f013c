import type { ReactElement } from "react";
import { PrintedPart } from "@/app/[lang]/(public)/printed-part";
import { ShareGroup } from "@/components/sharing/share-group";
import { OneStep } from "@/components/site/one-step";
import { SiteProse } from "@/components/site/site-prose";
import { FindOfficials } from "@/components/support/find-officials";
import { Message } from "@/components/support/message";
import { MessageList } from "@/components/support/message-list";
import { type ListPosition, ModeratorSwitch } from "@/components/support/moderator-switch";
import { SupportButton } from "@/components/support/support-button";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { WhenNear } from "@/components/ui/when-near";
import { shareLinks } from "@/lib/common/share-links";
import { getModerationSettings } from "@/lib/features/community/moderation/queries";
import { isAwaitingReview, listMessages } from "@/lib/features/community/support/queries";
import { examplesFor } from "@/lib/features/content/home/examples";
import { shareTitleOf } from "@/lib/features/community/support/metadata";
import type { Site } from "@/lib/features/content/site/schema";

/** The support page at any of its three addresses. One that names no message shows the ordinary page. */
export async function Support({ site, lead, before }: ListPosition & { site: Site }): Promise<ReactElement> {
  const [page, awaitingReview, { paused }] = await Promise.all([
    listMessages({ lead, before }),
    lead !== undefined && isAwaitingReview(lead),
    getModerationSettings(),
  ]);
  if (!page) return <Support site={site} />;
  const { lang } = site;
  const { heading, add, list } = site.words.support;
  const shareText = shareTitleOf(site);
  const timeZone = site.settings.TIME_ZONE;
  const shared = page.messages.find(({ message_id }) => message_id === lead);
  const messages = page.messages.length > 0 || lead || before ? page.messages : examplesFor(site).latest;
  const share = { url: site.url("support"), text: shareText, hashtag: site.text("hashtag").text };
  const own = shared
    ? { ...share, url: site.url("supportMessage", lead), card: `${lang}/support/${lead}` }
    : share;
  return (
    <Page title={heading} intro={!shared && <SiteProse site={site} text="supportIntro" />}>
      {shared && (
        <>
          <article className="border-l-4 border-gold bg-paper-deep p-5 sm:p-7 sm:[&_blockquote]:text-2xl">
            <Message message={shared} lang={lang} timeZone={timeZone} anonymous={list.anonymous} />
          </article>
          <div data-sharing className="mt-4 print:hidden">
            <ShareGroup share={own} links={shareLinks(own)} words={site.words.sharing} />
          </div>
          <p className="mb-4 font-serif text-xl text-pretty print:hidden">{shareText}</p>
        </>
      )}
      {awaitingReview && (
        <Alert tone="warning" className="mb-8 print:hidden">
          {list.waiting}
        </Alert>
      )}
      {paused ? (
        <Alert tone="warning" className="print:hidden">
          {site.words.moderation.paused}
        </Alert>
      ) : (
        <SupportButton share={share} nextStep={<OneStep site={site} after="support" />}>
          {add}
        </SupportButton>
      )}
      {!site.closing && <FindOfficials site={site} className="mt-3" />}
      {site.offers("officials") && (
        <a href={site.path("officials")} className="target link mt-4 font-medium print:hidden">
          {site.words.officials.invitation}
        </a>
      )}
      <h2 id="messages" className="heading part-heading mt-14">
        {list.heading}
      </h2>
      {(page.next || before) && <PrintedPart site={site} kind="support" />}
      <WhenNear>
        <ModeratorSwitch lead={lead} before={before}>
          <MessageList
            messages={messages.filter((message) => message !== shared)}
            lang={lang}
            timeZone={timeZone}
            words={{ ...list, empty: shared ? list.noOthers : list.empty }}
          />
          <Pager
            older={page.next && `${site.path("olderSupport", page.next)}#messages`}
            newest={before && `${site.path("support")}#messages`}
            words={list}
          />
        </ModeratorSwitch>
      </WhenNear>
    </Page>
  );
}
