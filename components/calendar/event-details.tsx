import type { ReactElement, ReactNode } from "react";
import { ComingPanel } from "@/components/coming/coming-panel";
import { Alert } from "@/components/ui/alert";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Actions } from "@/components/ui/page";
import { Picture } from "@/components/ui/picture";
import { canAttend } from "@/lib/common/attendance";
import { directionsUrl, feedPath, googleEventUrl } from "@/lib/common/calendar-links";
import { type Lang, localize } from "@/lib/common/language";
import { formatWhen, isAllDay, type Occurrence, titleOf, zoneName } from "@/lib/common/occurrences";
import { pathTo } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";
import { EventMap } from "./event-map";

interface Props {
  occurrence: Occurrence;
  /** The occurrence's own address, absolute. */
  url: string;
  lang: Lang;
  timeZone: string;
  words: Pick<Messages["calendar"], "event" | "dialog">;
  /** On the occurrence's own page: how many are coming, and what to do first. */
  page?: { comingCount: number; lead: ReactNode };
}

/** A description stays text, but its web addresses can be followed. */
function withLinks(text: string): ReactNode[] {
  return text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <a key={at} href={part} className="link" {...NEW_TAB}>
        {part}
      </a>
    ),
  );
}

/** All that is known of an occurrence but its title: in the dialog, and on its own page. */
export function EventDetails({ occurrence, url, lang, timeZone, page, ...props }: Props): ReactElement {
  const { event: words, dialog } = props.words;
  const ahead = canAttend(occurrence, timeZone);
  const { id, picture, location, cancelled } = occurrence;
  const description = localize(lang, occurrence.description);
  const google = googleEventUrl(occurrence, {
    text: titleOf(occurrence, lang, words).text,
    details: url,
    location,
  });
  const Heading = page ? "h2" : "h3";
  const label = `kicker mb-1 ${page ? "max-sm:sr-only" : ""}`;
  return (
    <div className="space-y-5">
      {!ahead && <Alert tone="warning" heading={cancelled ? words.cancelledNote : words.overNote} />}
      <div>
        <Heading className={label}>{words.when}</Heading>
        <p className="text-lg leading-snug font-semibold text-balance first-letter:uppercase">
          {formatWhen(occurrence, lang)}
        </p>
        <p className="text-ink-soft first-letter:uppercase">
          {isAllDay(occurrence) ? words.allDay : zoneName(timeZone, lang)}
        </p>
      </div>
      {location && (
        <div>
          <Heading className={label}>{words.where}</Heading>
          <p className="text-lg leading-snug">{location}</p>
        </div>
      )}
      {page?.lead}
      {ahead && <ComingPanel id={id} renderedCount={page?.comingCount} />}
      {picture && (
        <Picture
          picture={{ ...picture, alt: localize(lang, picture.alt) }}
          sizes="(min-width: 36rem) 32rem, 100vw"
          className="max-h-[28rem] w-full bg-paper-deep object-contain"
        />
      )}
      {description.text && (
        <p lang={description.lang} className="font-serif text-xl whitespace-pre-line">
          {withLinks(description.text)}
        </p>
      )}
      {location && (
        <div>
          <a href={directionsUrl(location)} className="link target" {...NEW_TAB}>
            {words.directions}
            <Icon name="outside" className="size-4" />
          </a>
          <EventMap location={location} words={dialog} />
        </div>
      )}
      {!cancelled && (
        <div className="print:hidden">
          <Heading className="kicker mb-2">{words.add}</Heading>
          <Actions>
            <ButtonLink look="secondary" href={google} {...NEW_TAB}>
              {words.google}
            </ButtonLink>
            <ButtonLink look="secondary" href={feedPath(lang, id)}>
              {words.file}
            </ButtonLink>
          </Actions>
          {ahead && (
            <a href={pathTo("flyer", lang, { id })} className="link target mt-3">
              {words.flyer}
            </a>
          )}
        </div>
      )}
    </div>
  );
}
