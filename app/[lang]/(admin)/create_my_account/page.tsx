import type { ReactElement } from "react";
import { CreateAccount } from "@/components/accounts/create-account";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { invitationLink } from "@/lib/features/accounts/schema";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("createAccount", "accounts.create.heading");

export default async function CreateMyAccount(props: PageProps & QueryProps): Promise<ReactElement> {
  const { create, invitation } = messages[await langOf(props)].accounts;
  const link = invitationLink.safeParse(await props.searchParams).data;
  return (
    <Page title={create.heading}>
      {link ? <CreateAccount link={link} /> : <Alert tone="danger">{invitation.unknown}</Alert>}
    </Page>
  );
}
