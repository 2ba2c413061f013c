import type { ReactElement } from "react";
import { LinkAction } from "@/components/mail/link-action";
import { OneStep } from "@/components/site/one-step";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { localize } from "@/lib/common/language";
import { findConfirmable, fullName } from "@/lib/features/petition/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { keyOf, langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";

export const generateMetadata = titled("confirmSignature", "petition.confirm.heading");

export default async function ConfirmSignature(props: PageProps & QueryProps): Promise<ReactElement> {
  const key = await keyOf(props);
  const [site, found] = await Promise.all([getSite(await langOf(props)), findConfirmable(key)]);
  const { petition, mail } = messages[site.lang];
  const words = petition.confirm;
  const toPetition = (
    <ButtonLink look="secondary" href={site.path("petition")}>
      {words.toPetition}
    </ButtonLink>
  );
  const next = (
    <Actions>
      <OneStep site={site} after="signing" />
      {toPetition}
    </Actions>
  );
  if (!found || found === "signed") {
    return (
      <Page title={words.heading}>
        <Alert tone={found ? "success" : "warning"} className="mb-8">
          {found ? words.already : mail.link.dead}
        </Alert>
        {found ? next : toPetition}
      </Page>
    );
  }
  return (
    <Page title={words.heading} intro={words.intro}>
      <LinkAction
        endpoint="/api/petition/confirm"
        linkKey={key}
        button={words.button}
        done={words.done}
        next={next}
      >
        <p className="border-l-2 border-gold pl-5">
          <bdi className="block text-2xl font-medium">{fullName(found)}</bdi>
          <bdi>{`${found.city} ${found.zip}`}</bdi>
        </p>
        <p>{found.showName ? words.shown : words.hidden}</p>
      </LinkAction>
      {(found.wording.en || found.wording.es) && (
        <section className="mt-12 border-t border-rule pt-8">
          <h2 className="kicker mb-4">{words.statement}</h2>
          <Prose text={localize(site.lang, found.wording)} />
        </section>
      )}
    </Page>
  );
}
