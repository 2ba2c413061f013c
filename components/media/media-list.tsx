import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Pager } from "@/components/ui/pager";
import type { Lang } from "@/lib/common/language";
import type { MediaLink, MediaPage } from "@/lib/features/content/media/schema";
import { pathTo } from "@/lib/i18n/routes";
import type { Translator } from "@/lib/i18n/translator";
import { MediaCard } from "./media-card";
import { StoredImage } from "./stored-image";

interface Props {
  page: MediaPage;
  before?: string;
  /** The contact page, offered while there is nothing to list. */
  contact?: string;
  lang: Lang;
  t: Translator;
  controls?: (link: MediaLink) => ReactNode;
}

export function MediaList({
  page: { links, next },
  before,
  contact,
  lang,
  t,
  controls,
}: Props): ReactElement {
  return (
    <>
      {links.length > 0 ? (
        <ul className="grid grid-cols-1 gap-x-8 gap-y-12 md:grid-cols-2 xl:grid-cols-3">
          {links.map((link, index) => (
            <li
              key={link.id || index}
              id={link.id ? `link-${link.id}` : undefined}
              className={`flex flex-col ${index > 1 ? "lazy-render" : ""}`}
            >
              <MediaCard
                link={link}
                image={link.image_name && <StoredImage link={link} eager={index === 0} />}
                lang={lang}
                t={t}
              />
              {controls?.(link)}
            </li>
          ))}
        </ul>
      ) : (
        <Empty
          heading={t(before ? "media.noOlder" : "media.empty.heading")}
          text={contact && t("media.empty.text")}
        >
          {contact && (
            <ButtonLink look="secondary" href={contact} className="mt-6">
              {t("media.empty.contact")}
            </ButtonLink>
          )}
        </Empty>
      )}
      <Pager
        older={next && pathTo("olderMedia", lang, { id: next })}
        newest={before && pathTo("media", lang)}
        words={{ older: t("media.older"), newest: t("media.newest") }}
      />
    </>
  );
}
