import { adminPage } from "@/app/[lang]/(admin)/pages";
import { OwnerErasureForm } from "@/components/privacy/owner-erasure-form";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";

export const generateMetadata = titled("adminPrivacy", "admin.pages.adminPrivacy.label");

export default adminPage("adminPrivacy", ({ lang }) => {
  const { admin, privacy } = messages[lang];
  return (
    <Page title={admin.pages.adminPrivacy.label} intro={privacy.owner.intro}>
      <OwnerErasureForm />
    </Page>
  );
});
