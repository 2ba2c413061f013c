"use client";

import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import { ShareGroup } from "@/components/sharing/share-group";
import { ButtonLink } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { type Occurrence, titleOf } from "@/lib/common/occurrences";
import { shareLinks } from "@/lib/common/share-links";
import type { Messages } from "@/lib/i18n/translator";
import { editorPath } from "./editor-path";
import { EventDetails } from "./event-details";
import { shareOf } from "./event-share";

/** They are handed in, so that the dialog need not load the catalog. */
export type DialogWords = Pick<Messages["calendar"], "event" | "dialog"> & Pick<Messages, "sharing">;

interface Props {
  occurrence: Occurrence;
  /** Absolute. */
  calendarUrl: string;
  hashtag: string;
  words: DialogWords;
  onClose: () => void;
}

export default function EventDialog(props: Props): ReactElement {
  const { occurrence, calendarUrl, hashtag, onClose } = props;
  const { lang, timeZone } = useCommon();
  const { event: words, dialog, sharing } = props.words;
  const title = titleOf(occurrence, lang, words).text;
  const url = `${calendarUrl}/${occurrence.id}`;
  const share = shareOf(occurrence, lang, { title, url, hashtag });
  return (
    <Dialog title={title} onClose={onClose}>
      <EventDetails {...{ occurrence, url, lang, timeZone }} words={props.words} />
      <h3 className="kicker mt-6 mb-2">{dialog.share}</h3>
      <ShareGroup share={share} links={shareLinks(share)} words={sharing} />
      <Actions className="mt-2">
        <CloseButton onClick={onClose} />
        <SignedIn as="editor">
          <ButtonLink href={editorPath(occurrence, lang)}>{dialog.edit}</ButtonLink>
        </SignedIn>
      </Actions>
    </Dialog>
  );
}
