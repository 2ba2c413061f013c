import { inSection } from "@/app/[lang]/(public)/section";
import { EditorSwitch } from "@/components/media/editor-switch";
import { MediaList } from "@/components/media/media-list";
import { Page } from "@/components/ui/page";
import { examplesFor } from "@/lib/features/content/home/examples";
import { listLinks } from "@/lib/features/content/media/queries";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("media", "media.heading");

export default inSection("media", async ({ site, lang, t, id }) => {
  const older = id ? await listLinks(id) : null;
  // An address that names no link shows the newest.
  const page = older ?? (await listLinks());
  if (!page) return null;
  const before = older ? id : undefined;
  const contact = site.has("contact") ? site.path("contact") : undefined;
  const links = page.links.length > 0 || before ? page.links : examplesFor(site).links;
  return (
    <Page wide title={t("media.heading")} intro={t("media.intro", { name: site.name })}>
      <EditorSwitch before={before}>
        <MediaList page={{ ...page, links }} {...{ before, contact, lang, t }} />
      </EditorSwitch>
    </Page>
  );
});
