import type { ReactElement } from "react";
import { LinkAction } from "@/components/mail/link-action";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { findLink } from "@/lib/services/mail/links";

export const generateMetadata = titled("erase", "privacy.erase.heading");

export default async function Erase(props: PageProps & QueryProps): Promise<ReactElement> {
  const [lang, key] = await Promise.all([langOf(props), keyOf(props)]);
  const { privacy, mail } = messages[lang];
  return (
    <Page title={privacy.erase.heading}>
      {(await findLink("erase", key)) ? (
        <LinkAction
          endpoint="/api/privacy/erase"
          linkKey={key}
          button={privacy.erase.button}
          done={privacy.erase.done}
        >
          <p>{privacy.erase.what}</p>
        </LinkAction>
      ) : (
        <Alert tone="danger">{mail.link.dead}</Alert>
      )}
    </Page>
  );
}
