import type { ReactElement } from "react";
import { inSection } from "@/app/[lang]/(public)/section";
import { EditLink } from "@/components/editor/edit-link";
import { PublicGallery } from "@/components/pictures/public-gallery";
import { NextStep } from "@/components/site/next-step";
import { Page } from "@/components/ui/page";
import { listShownGallery } from "@/lib/features/pictures/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("gallery", "photos.page.heading");

async function Gallery(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const [site, pictures] = await Promise.all([getSite(lang), listShownGallery(lang)]);
  const t = translator(lang);
  return (
    <Page
      title={t("photos.page.heading", { name: site.name })}
      intro={site.lifeDates}
      wide={pictures.length > 0}
    >
      <PublicGallery lang={lang} pictures={pictures} />
      {site.has("sharedMemories") && (
        <p>
          <a href={`${site.path("memories")}#shared`} className="target link font-medium print:hidden">
            {t("photos.page.share")}
          </a>
        </p>
      )}
      <EditLink site={site} href={site.path("adminImages")} what={t("photos.heading")} />
      <NextStep site={site} />
    </Page>
  );
}

export default inSection("gallery", Gallery);
