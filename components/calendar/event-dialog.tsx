"use client";

import { useMessages } from "next-intl";
import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import { ComingPanel } from "@/components/coming/coming-panel";
import { ShareButtons } from "@/components/sharing/share-buttons";
import { ButtonLink } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { translated } from "@/components/ui/translated";
import { localize } from "@/lib/common/language";
import { formatWhen, type Occurrence, titleOf } from "@/lib/common/occurrences";
import { editorPath } from "./editor-path";
import { EventDetails } from "./event-details";
import { EventMap } from "./event-map";

interface Props {
  occurrence: Occurrence;
  /** Absolute. */
  calendarUrl: string;
  hashtag: string;
  onClose: () => void;
}

function EventDialog({ occurrence, calendarUrl, hashtag, onClose }: Props): ReactElement {
  const { lang, timeZone } = useCommon();
  const { event: words, dialog } = useMessages().calendar;
  const { id, location } = occurrence;
  const title = titleOf(occurrence, lang, words).text;
  const url = `${calendarUrl}/${id}`;
  const facts = [title, formatWhen(occurrence, lang), location, localize(lang, occurrence.description).text];
  return (
    <Dialog title={title} onClose={onClose}>
      <EventDetails
        {...{ occurrence, url, lang, timeZone, words }}
        map={<EventMap location={location} />}
        coming={<ComingPanel id={id} />}
      />
      <h3 className="kicker mt-6 mb-2">{dialog.share}</h3>
      <ShareButtons url={url} text={facts.filter(Boolean).join(" · ")} hashtag={hashtag} />
      <Actions className="mt-2">
        <CloseButton onClick={onClose} />
        <SignedIn as="editor">
          <ButtonLink href={editorPath(occurrence, lang)}>{dialog.edit}</ButtonLink>
        </SignedIn>
      </Actions>
    </Dialog>
  );
}

export default translated(EventDialog);
