import { openPage } from "@/app/[lang]/(open)/pages";
import { Recover } from "@/components/recovery/recover";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/content/site/metadata";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import { findFinished } from "@/lib/features/operations/recovery/staging";

export const generateMetadata = titled("recover", "recovery.heading");

export default openPage(async ({ site, key }) => {
  const [closed, finished] = [await hasAccounts(), await findFinished()];
  return (
    <Page title={site.words.recovery.heading}>
      <Recover code={key} closed={closed && (finished ? "already" : "taken")} />
    </Page>
  );
});
