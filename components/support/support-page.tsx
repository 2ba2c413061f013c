import type { ReactElement } from "react";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import type { Site } from "@/lib/features/site/schema";
import type { MessagePage } from "@/lib/features/support/schema";
import { messages, translator } from "@/lib/i18n/messages";
import { MessageList } from "./message-list";
import { type ListPosition, ModeratorSwitch } from "./moderator-switch";
import { SupportActions } from "./support-actions";

interface Props extends ListPosition {
  site: Site;
  page: MessagePage;
  awaitingReview: boolean;
  paused: boolean;
}

export function SupportPage({ site, page, awaitingReview, paused, lead, before }: Props): ReactElement {
  const { lang } = site;
  const { heading, add, representatives, governor, list } = messages[lang].support;
  const shareText = translator(lang)("support.shareTitle", { name: site.name });
  return (
    <Page title={heading} intro={<Prose text={site.text("supportIntro")} />}>
      {awaitingReview && (
        <Alert tone="warning" className="mb-8">
          {list.waiting}
        </Alert>
      )}
      <SupportActions
        share={{ url: site.url("support"), text: shareText, hashtag: site.text("hashtag").text }}
        finderUrl={site.text("legislatorFinderUrl").text}
        governorUrl={site.text("governorUrl").text}
        paused={paused}
        words={{ add, representatives, governor, paused: messages[lang].desk.paused }}
      />
      <h2 id="messages" className="heading mt-12 border-b border-ink pb-3">
        {list.heading}
      </h2>
      <ModeratorSwitch lead={lead} before={before}>
        <MessageList
          messages={page.messages}
          lead={lead}
          lang={lang}
          timeZone={site.settings.TIME_ZONE}
          words={list}
        />
        <Actions className="mt-6 empty:hidden">
          {page.next && (
            <ButtonLink look="secondary" rel="next" href={`${site.path("olderSupport", page.next)}#messages`}>
              {list.older}
            </ButtonLink>
          )}
          {before && (
            <ButtonLink look="secondary" href={`${site.path("support")}#messages`}>
              {list.newest}
            </ButtonLink>
          )}
        </Actions>
      </ModeratorSwitch>
    </Page>
  );
}
