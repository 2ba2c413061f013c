import { openPage } from "@/app/[lang]/(open)/pages";
import { Disclosure } from "@/components/admin/disclosure";
import { WayOn } from "@/components/mail/way-on";
import { Recover } from "@/components/recovery/recover";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/content/site/metadata";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import { findFinished } from "@/lib/features/operations/recovery/staging";

export const generateMetadata = titled("recover", "recovery.heading");

export default openPage(async ({ site, key }) => {
  const { recovery: words, accounts } = site.words;
  const [closed, finished] = [await hasAccounts(), await findFinished()];
  return (
    <Page title={words.heading}>
      {closed ? (
        <WayOn
          why={finished ? words.already : words.taken}
          href={site.path("login")}
          label={accounts.login.heading}
        />
      ) : (
        <Recover code={key} />
      )}
      {closed && finished && (
        <Disclosure label={words.again} className="mt-6">
          <Recover code={key} />
        </Disclosure>
      )}
    </Page>
  );
});
