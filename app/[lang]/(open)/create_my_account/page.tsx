import { openPage } from "@/app/[lang]/(open)/pages";
import { CreateAccount } from "@/components/accounts/create-account";
import { DeadLink } from "@/components/mail/dead-link";
import { HadASite } from "@/components/recovery/had-a-site";
import { Page } from "@/components/ui/page";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import { invitationLink } from "@/lib/features/operations/accounts/schema";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("createAccount", "accounts.create.heading");

export default openPage(async ({ site, query }) => {
  const { create, invitation, login } = site.words.accounts;
  const link = invitationLink.safeParse(query).data;
  if (!link) {
    const again = { route: "login", label: login.heading } as const;
    return <DeadLink site={site} title={create.heading} why={invitation.unknown} again={again} />;
  }
  return (
    <Page title={create.heading}>
      {!(await hasAccounts()) && <HadASite site={site} invitationKey={link.key} />}
      <CreateAccount link={link} />
    </Page>
  );
});
