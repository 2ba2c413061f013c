import { describedBy, inSection } from "@/app/[lang]/(public)/section";
import { UpdatesPage } from "@/components/updates/updates-page";
import { examplesFor } from "@/lib/features/content/home/examples";
import { updatesMetadata } from "@/lib/features/content/updates/metadata";
import { listUpdates } from "@/lib/features/content/updates/queries";

export const generateMetadata = describedBy((lang) => updatesMetadata(lang));

export default inSection("updates", async ({ site, lang, id: before }) => {
  const page = await listUpdates(lang, { before });
  const updates = page.updates.length > 0 || before ? page.updates : examplesFor(site).updates;
  return <UpdatesPage site={site} page={{ ...page, updates }} older={before !== undefined} />;
});
