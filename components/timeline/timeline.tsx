import type { ReactElement, ReactNode } from "react";
import { EditLink, EditText } from "@/components/editor/edit-link";
import { SupportOrDonate } from "@/components/site/next-step";
import { NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Prose } from "@/components/ui/prose";
import { Video } from "@/components/ui/video";
import { formatDay } from "@/lib/common/dates";
import type { Localized } from "@/lib/common/language";
import type { Site } from "@/lib/features/site/schema";
import type { ShownTimelineEntry } from "@/lib/features/timeline/schema";
import { messages } from "@/lib/i18n/messages";
import { Today } from "./today";

export function Timeline({ site, entries }: { site: Site; entries: ShownTimelineEntry[] }): ReactElement {
  const { lang } = site;
  const words = messages[lang].pages.timeline;
  return (
    <ol className="ml-1.5">
      {entries.map(({ id, day, title, body, videoUrl, sourceUrl }) => (
        <Entry key={id} date={<time dateTime={day}>{formatDay(day, lang)}</time>} title={title} body={body}>
          <Video url={videoUrl} title={title.text} className="mt-4" />
          {videoUrl && (
            <p className="mt-2 hidden font-medium print:block">
              {words.video} <span className="text-[0.8em] font-normal">({videoUrl})</span>
            </p>
          )}
          {sourceUrl && (
            <a
              href={sourceUrl}
              {...NEW_TAB}
              className="target link print-address font-medium print:mt-2 print:block print:min-h-0"
            >
              {words.source}
              <span className="sr-only">: {title.text}</span>
              <Icon name="outside" className="size-4 print:hidden" />
            </a>
          )}
          <p className="empty:hidden">
            <EditLink site={site} href={site.path("adminTimelineEntry", id)} what={title.text} />
          </p>
        </Entry>
      ))}
      <Entry
        date={<Today drawnAt={new Date().getTime()} />}
        title={{ text: words.today, lang }}
        body={site.text("timelineToday")}
      >
        <EditText site={site} text="timelineToday" />
        <EditLink site={site} href={site.path("adminTimeline")} what={messages[lang].layout.pages.timeline} />
        <SupportOrDonate site={site} className="mt-6" />
      </Entry>
    </ol>
  );
}

function Entry(props: {
  date: ReactNode;
  title: Localized;
  body: Localized;
  children: ReactNode;
}): ReactElement {
  return (
    <li className="group relative break-inside-avoid border-l border-rule pb-10 pl-6 last:border-transparent last:pb-0 sm:pl-9">
      <span className="absolute top-0 -left-[6.5px] size-[12px] rounded-full border-6 border-ink group-last:border-gold" />
      <p className="kicker -mt-0.5 leading-tight">{props.date}</p>
      <h2
        lang={props.title.lang}
        className="mt-2.5 mb-1 font-serif text-[1.625rem] leading-tight font-medium"
      >
        {props.title.text}
      </h2>
      <Prose text={props.body} />
      {props.children}
    </li>
  );
}
