import type { ReactElement } from "react";
import { LinkAction } from "@/components/mail/link-action";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { UNSUBSCRIBE_ENDPOINT } from "@/lib/features/subscribers/schema";
import { messages } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { findLink } from "@/lib/services/mail/links";

export const generateMetadata = titled("unsubscribe", "updates.leave.heading");

export default async function Unsubscribe(props: PageProps & QueryProps): Promise<ReactElement> {
  const { heading, text, button, done, unknown } = messages[await langOf(props)].updates.leave;
  const key = await keyOf(props);
  return (
    <Page title={heading}>
      {(await findLink("unsubscribe", key)) ? (
        <LinkAction endpoint={UNSUBSCRIBE_ENDPOINT} linkKey={key} button={button} done={done}>
          <p>{text}</p>
        </LinkAction>
      ) : (
        <Alert tone="warning">{unknown}</Alert>
      )}
    </Page>
  );
}
