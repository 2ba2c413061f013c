import type { ReactElement, ReactNode } from "react";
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

interface Props {
  occurrence: Occurrence;
  /** The occurrence's own address, absolute. */
  url: string;
  lang: Lang;
  timeZone: string;
  words: Messages["calendar"]["event"];
  /** Shown under the place. */
  map?: ReactNode;
  /** Shown under the time, while one can still go. */
  coming: ReactNode;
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

/** All that is known of an occurrence but its title: in the dialog, and on its page for those without script. */
export function EventDetails(props: Props): ReactElement {
  const { occurrence, url, lang, timeZone, words, map, coming } = props;
  const ahead = canAttend(occurrence, timeZone);
  const { id, picture, location, cancelled } = occurrence;
  const description = localize(lang, occurrence.description);
  const google = googleEventUrl(occurrence, {
    text: titleOf(occurrence, lang, words).text,
    details: url,
    location,
  });
  return (
    <div className="space-y-6">
      {cancelled && <Alert tone="warning" heading={words.cancelledNote} />}
      <div>
        <h3 className="kicker mb-1">{words.when}</h3>
        <p className="text-lg font-semibold text-balance first-letter:uppercase">
          {formatWhen(occurrence, lang)}
        </p>
        <p className="text-ink-soft first-letter:uppercase">
          {isAllDay(occurrence) ? words.allDay : zoneName(timeZone, lang)}
        </p>
      </div>
      {ahead && coming}
      {picture && (
        <Picture
          picture={{ ...picture, alt: localize(lang, picture.alt) }}
          sizes="(min-width: 36rem) 32rem, 100vw"
          className="max-h-[28rem] w-full bg-paper-deep object-contain"
        />
      )}
      {location && (
        <div>
          <h3 className="kicker mb-1">{words.where}</h3>
          <p className="text-lg">{location}</p>
          <a href={directionsUrl(location)} className="link target" {...NEW_TAB}>
            {words.directions}
            <Icon name="outside" className="size-4" />
          </a>
          {map}
        </div>
      )}
      {description.text && (
        <p lang={description.lang} className="font-serif text-xl whitespace-pre-line">
          {withLinks(description.text)}
        </p>
      )}
      {!cancelled && (
        <div className="print:hidden">
          <h3 className="kicker mb-2">{words.add}</h3>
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
