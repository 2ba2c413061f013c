import type { ReactElement } from "react";
import { EditWords } from "@/components/editor/edit-link";
import { Picture } from "@/components/ui/picture";
import { formatDay } from "@/lib/common/dates";
import type { Site } from "@/lib/features/content/site/schema";
import type { ShownUpdate } from "@/lib/features/content/updates/schema";

/** An update's photo in a list. It is not cropped, which could cut someone out. */
export function Cover({ update: { cover } }: { update: ShownUpdate }): ReactElement | undefined {
  if (!cover) return;
  const width = Math.min(cover.width, 480, Math.ceil((320 * cover.width) / cover.height));
  return (
    <Picture
      picture={cover}
      sizes={`(min-width: ${width + 40}px) ${width}px, calc(100vw - 40px)`}
      style={{ width }}
      className="mt-3 mb-1 inline-block max-w-full align-top"
    />
  );
}

interface Props {
  site: Site;
  updates: ShownUpdate[];
  titleAs: "h2" | "h3";
}

export function UpdateList({ site, updates, titleAs: Title }: Props): ReactElement {
  return (
    <ol className="divide-y divide-rule">
      {updates.map((update) => {
        const { id, day, title, untitled, body, summary } = update;
        return (
          <li key={id} className="py-7 first:pt-0">
            <time dateTime={day} className="kicker block">
              {formatDay(day, site.lang)}
            </time>
            <Cover update={update} />
            <Title
              lang={title.lang}
              className={`font-serif ${untitled ? "text-xl leading-snug whitespace-pre-line" : "text-2xl leading-tight font-medium"}`}
            >
              <a
                href={id ? site.path("update", id) : undefined}
                className={`block min-h-11 py-2 ${id ? "link" : ""}`}
              >
                {(untitled && summary) || title.text}
              </a>
            </Title>
            {!untitled && (
              <p lang={body.lang} className="font-serif text-lg text-ink-soft">
                {summary}
              </p>
            )}
            {id && (
              <EditWords site={site} href={site.path("adminUpdate", id)} what={title.text} lang={body.lang} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
