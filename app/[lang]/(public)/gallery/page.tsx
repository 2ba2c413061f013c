import { inSection } from "@/app/[lang]/(public)/section";
import { EditLink } from "@/components/editor/edit-link";
import { PublicGallery } from "@/components/pictures/public-gallery";
import { NextStep } from "@/components/site/next-step";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { listShownGallery } from "@/lib/features/content/pictures/queries";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("gallery", "pictures.page.heading");

export default inSection("gallery", async ({ site, lang, t, id: before }) => {
  const { pictures, next } = await listShownGallery(lang, before);
  return (
    <Page
      title={t("layout.pages.gallery")}
      intro={t("pictures.page.heading", { name: site.name })}
      wide={pictures.length > 0}
    >
      <PublicGallery lang={lang} pictures={pictures} />
      <Pager
        older={next && site.path("olderGallery", next)}
        newest={before && site.path("gallery")}
        words={{ older: t("pictures.page.older"), newest: t("pictures.page.newest") }}
      />
      {site.has("sharedMemories") && (
        <p className="mt-4">
          <a href={`${site.path("memories")}#shared`} className="target link font-medium print:hidden">
            {t("pictures.page.share")}
          </a>
        </p>
      )}
      <EditLink site={site} href={site.path("adminImages")} what={t("admin.pages.adminImages")} />
      <NextStep site={site} />
    </Page>
  );
});
