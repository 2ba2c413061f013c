import { openPage } from "@/app/[lang]/(open)/pages";
import { Section } from "@/components/admin/section";
import { DeadLink } from "@/components/mail/dead-link";
import { LinkAction } from "@/components/mail/link-action";
import { StepsAfterSigning } from "@/components/supporters/steps-after-signing";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { localize } from "@/lib/common/language";
import { fullName } from "@/lib/common/text";
import { findNextEvent } from "@/lib/features/campaign/calendar/queries";
import { confirmingWords, findConfirmable } from "@/lib/features/campaign/petition/confirming";
import { withPublicEmbeds } from "@/lib/features/content/files/queries";
import { titled } from "@/lib/features/content/site/metadata";
import { asksToSubscribe } from "@/lib/features/audience/subscribers/requests";

export const generateMetadata = titled("confirmSignature", "petition.confirm.heading");

export default openPage(async ({ site, lang, key }) => {
  const found = await findConfirmable(key);
  const words = confirmingWords(site);
  if (!found)
    return (
      <DeadLink site={site} title={words.heading} again={{ route: "petition", label: words.toPetition }} />
    );
  const subscribes = await asksToSubscribe(key);
  const asked = subscribes && <p>{site.words.supporters.informed.asked}</p>;
  const confirms = typeof found === "string" ? "updates" : subscribes ? "both" : "signature";
  const answers = [{ button: words.button[confirms], done: words.done[confirms] }];
  const next = (
    <div className="space-y-8">
      <StepsAfterSigning site={site} event={site.has("standouts") ? await findNextEvent() : undefined} />
      <a href={site.path("petition")} className="target link">
        {words.toPetition}
      </a>
    </div>
  );
  if (typeof found === "string") {
    const told = words[found];
    return subscribes ? (
      <Page title={site.words.updates.confirm.heading}>
        <LinkAction endpoint="/api/petition/confirm" linkKey={key} answers={answers} next={next}>
          <p>{told}</p>
          {asked}
        </LinkAction>
      </Page>
    ) : (
      <Page title={words.heading}>
        <Alert tone={found === "signed" ? "success" : "warning"} heading={told} className="mb-8" />
        {next}
      </Page>
    );
  }
  const { pending, displaced } = found;
  return (
    <Page title={words.heading}>
      <LinkAction endpoint="/api/petition/confirm" linkKey={key} answers={answers} next={next}>
        <p className="text-ink-soft">{words.intro}</p>
        <p className="border-l-2 border-gold pl-5">
          <bdi className="block text-2xl font-medium">{fullName(pending)}</bdi>
          <bdi>{`${pending.city} ${pending.zip}`}</bdi>
        </p>
        <p>{pending.showName ? words.shown : words.hidden}</p>
        {displaced && <p>{site.t("petition.confirm.displaces", { name: fullName(displaced) })}</p>}
        {asked}
      </LinkAction>
      {(pending.wording.en || pending.wording.es) && (
        <Section heading={words.statement}>
          <Prose text={await withPublicEmbeds(localize(lang, pending.wording), lang)} />
        </Section>
      )}
    </Page>
  );
});
