import type { ReactElement } from "react";
import { LinkAction } from "@/components/mail/link-action";
import { PostText } from "@/components/moderation/post-text";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { findWithdrawable } from "@/lib/features/moderation/queries";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("withdraw", "desk.withdraw.heading");

export default async function Withdraw(props: PageProps & QueryProps): Promise<ReactElement> {
  const { desk, mail } = messages[await langOf(props)];
  const { heading, warning, button, done } = desk.withdraw;
  const key = await keyOf(props);
  const post = await findWithdrawable(key);
  return (
    <Page title={heading}>
      {post ? (
        <LinkAction endpoint="/api/messages/withdraw" linkKey={key} button={button} done={done}>
          <div className="border-l-2 border-gold pl-5">
            <PostText lang={post.language}>{post.message}</PostText>
          </div>
          <p>{warning}</p>
        </LinkAction>
      ) : (
        <Alert tone="warning">{mail.link.dead}</Alert>
      )}
    </Page>
  );
}
