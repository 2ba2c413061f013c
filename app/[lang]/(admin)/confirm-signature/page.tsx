import { openPage } from "@/app/[lang]/(admin)/pages";
import { Section } from "@/components/admin/section";
import { DeadLink } from "@/components/mail/dead-link";
import { LinkAction } from "@/components/mail/link-action";
import { OneStep } from "@/components/site/one-step";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { localize } from "@/lib/common/language";
import { findConfirmable, fullName } from "@/lib/features/petition/queries";
import { titled } from "@/lib/features/site/metadata";
import { messages } from "@/lib/i18n/messages";

export const generateMetadata = titled("confirmSignature", "petition.confirm.heading");

export default openPage(async ({ site, lang, key }) => {
  const found = await findConfirmable(key);
  const words = messages[lang].petition.confirm;
  if (!found)
    return (
      <DeadLink site={site} title={words.heading} again={{ route: "petition", label: words.toPetition }} />
    );
  const next = (
    <Actions>
      <OneStep site={site} after="signing" />
      <ButtonLink look="secondary" href={site.path("petition")}>
        {words.toPetition}
      </ButtonLink>
    </Actions>
  );
  if (found === "signed") {
    return (
      <Page title={words.heading}>
        <Alert tone="success" heading={words.already} className="mb-8" />
        {next}
      </Page>
    );
  }
  return (
    <Page title={words.heading} intro={words.intro}>
      <LinkAction
        endpoint="/api/petition/confirm"
        linkKey={key}
        answers={[{ button: words.button, done: words.done }]}
        next={next}
      >
        <p className="border-l-2 border-gold pl-5">
          <bdi className="block text-2xl font-medium">{fullName(found)}</bdi>
          <bdi>{`${found.city} ${found.zip}`}</bdi>
        </p>
        <p>{found.showName ? words.shown : words.hidden}</p>
      </LinkAction>
      {(found.wording.en || found.wording.es) && (
        <Section heading={words.statement}>
          <Prose text={localize(lang, found.wording)} />
        </Section>
      )}
    </Page>
  );
});
