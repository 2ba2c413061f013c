import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import type { Lang } from "@/lib/common/language";
import type { MediaLink, MediaPage } from "@/lib/features/media/schema";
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
            <li key={link.id} className="flex flex-col">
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
        <div className="max-w-[38rem] border-y border-rule py-8">
          <h2 className="heading">{t(before ? "media.noOlder" : "media.empty.heading")}</h2>
          {contact && (
            <>
              <p className="mt-3 font-serif text-xl text-ink-soft">{t("media.empty.text")}</p>
              <ButtonLink look="secondary" href={contact} className="mt-6">
                {t("media.empty.contact")}
              </ButtonLink>
            </>
          )}
        </div>
      )}
      <Actions className="mt-12 empty:hidden">
        {next && (
          <ButtonLink rel="next" href={pathTo("olderMedia", lang, { id: next })}>
            {t("media.older")}
          </ButtonLink>
        )}
        {before && (
          <ButtonLink look="secondary" href={pathTo("media", lang)}>
            {t("media.newest")}
          </ButtonLink>
        )}
      </Actions>
    </>
  );
}
