import type { ReactElement } from "react";
import { OwnerErasureForm } from "@/components/privacy/owner-erasure-form";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminPrivacy", "admin.pages.adminPrivacy.label");

export default async function EraseSomeone(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminPrivacy", lang);
  const { admin, privacy } = messages[lang];
  return (
    <Page title={admin.pages.adminPrivacy.label} intro={privacy.owner.intro}>
      <OwnerErasureForm />
    </Page>
  );
}
