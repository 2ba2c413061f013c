import type { ReactElement } from "react";
import { NoticePage } from "@/components/layout/notice-page";
import { titled } from "@/lib/features/site/metadata";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminImages", "pages.underConstruction.heading");

export default async function Images(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminImages", lang);
  return <NoticePage lang={lang} notice="underConstruction" />;
}
