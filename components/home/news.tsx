import type { ReactElement } from "react";
import { MediaCard } from "@/components/media/media-card";
import { StoredImage } from "@/components/media/stored-image";
import type { MediaLink } from "@/lib/features/content/media/schema";
import type { Site } from "@/lib/features/content/site/schema";
import { Part } from "./part";

export function News({ site, links }: { site: Site; links: MediaLink[] }): ReactElement | null {
  const { lang, t } = site;
  if (links.length === 0) return null;
  return (
    <Part heading={t("home.news")} more={{ href: site.path("media"), label: t("home.allNews") }}>
      <ul className="grid grid-cols-1 gap-x-8 gap-y-10 py-6 md:grid-cols-3">
        {links.map((link, place) => (
          <li key={place} className="flex flex-col first:[&_.kicker]:border-t-0 md:[&_.kicker]:border-t-0">
            <MediaCard
              link={{ ...link, desc: link.title ? "" : link.desc }}
              image={link.image_name && <StoredImage link={link} />}
              titleAs="h3"
              lang={lang}
              t={t}
            />
          </li>
        ))}
      </ul>
    </Part>
  );
}
