import { adminPage } from "@/app/[lang]/(admin)/pages";
import { OwnerErasureForm } from "@/components/supporters/owner-erasure-form";
import { Page } from "@/components/ui/page";
import { hasImportedPosts } from "@/lib/features/community/moderation/queries";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("adminPrivacy", "admin.pages.adminPrivacy");

export default adminPage("adminPrivacy", async ({ site }) => {
  const { admin, supporters, former } = site.words;
  return (
    <Page title={admin.pages.adminPrivacy} intro={supporters.privacy.owner.intro}>
      <OwnerErasureForm />
      {(await hasImportedPosts()) && <p className="mt-6">{former.erasing.owner}</p>}
    </Page>
  );
});
