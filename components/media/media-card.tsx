import type { ReactElement, ReactNode } from "react";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Video } from "@/components/ui/video";
import { formatDay } from "@/lib/common/dates";
import type { Lang } from "@/lib/common/language";
import { parseYouTube } from "@/lib/common/youtube";
import type { MediaLink } from "@/lib/features/content/media/schema";
import type { Translator } from "@/lib/i18n/translator";

interface Props {
  link: Pick<MediaLink, "url" | "site_name" | "title" | "desc" | "published_date" | "lang">;
  image: ReactNode;
  titleAs?: "h2" | "h3";
  lang: Lang;
  t: Translator;
}

export function MediaCard({ link, image, titleAs: Title = "h2", lang, t }: Props): ReactElement {
  const { url, site_name: site, title, desc, published_date: day } = link;
  const isVideo = parseYouTube(url) !== null;
  const source = { lang: link.lang || undefined, dir: "auto" };
  const read = site ? t("media.card.readOn", { site }) : t("media.card.readMore");
  return (
    <article className="flex min-w-0 grow flex-col">
      {isVideo && <Video url={url} title={title} poster={image} />}
      {!isVideo && image && (
        <div
          aria-hidden
          className="aspect-video overflow-hidden bg-paper-deep [&>img]:size-full [&>img]:object-cover"
        >
          {image}
        </div>
      )}
      <p className={`kicker pt-4 ${image || isVideo ? "" : "border-t border-rule"}`}>
        {!Number.isNaN(Date.parse(day)) && <time dateTime={day}>{formatDay(day, lang)}</time>}
      </p>
      {title && (
        <Title {...source} className="mt-2 font-serif text-2xl leading-tight font-medium text-pretty">
          {title}
        </Title>
      )}
      {desc && (
        <p {...source} className="mt-2 line-clamp-5 font-serif text-lg text-ink-soft">
          {desc}
        </p>
      )}
      <div className={`pt-4 ${image || isVideo ? "mt-auto" : ""}`}>
        <ButtonLink look="secondary" href={url} {...NEW_TAB} className="max-w-full">
          <span className="min-w-0">{isVideo ? t("media.card.watch") : read}</span>
          <Icon name="outside" className="size-4" />
        </ButtonLink>
      </div>
    </article>
  );
}
