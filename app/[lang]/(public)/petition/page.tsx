import { describedBy, inSection } from "@/app/[lang]/(public)/section";
import { ClosingWords } from "@/components/closing/outcome";
import { EditLink } from "@/components/editor/edit-link";
import { PetitionLead } from "@/components/petition/petition-lead";
import { Progress } from "@/components/petition/progress";
import { RecentSigners } from "@/components/petition/recent-signers";
import { SharePetition } from "@/components/petition/share-petition";
import { SignForm } from "@/components/petition/sign-form";
import { NextStep } from "@/components/site/next-step";
import { SiteProse } from "@/components/site/site-prose";
import { StepsAfterSigning } from "@/components/supporters/steps-after-signing";
import { Empty } from "@/components/ui/empty";
import { LinkRow } from "@/components/ui/page";
import { WhenNear } from "@/components/ui/when-near";
import { findNextEvent } from "@/lib/features/campaign/calendar/queries";
import { leadingDemand } from "@/lib/features/campaign/petition/demand";
import { petitionMetadata } from "@/lib/features/campaign/petition/metadata";
import { getTally, listRecentSigners } from "@/lib/features/campaign/petition/queries";
import { findShownStatement } from "@/lib/features/campaign/petition/wording";
import { findPicture } from "@/lib/services/embeds/pictures";

export const generateMetadata = describedBy(petitionMetadata);

/** On a wide screen the form takes a second column, if it is there: the archive leaves it out. */
const BESIDE_FORM =
  "grid-cols-[minmax(0,1fr)_44%] grid-rows-[auto_auto_1fr] gap-x-16 lg:has-[#sign]:grid lg:has-[#sign]:max-w-6xl";

export default inSection("petition", async ({ site, lang, t }) => {
  const [statement, tally, signers, portrait] = await Promise.all([
    findShownStatement(site),
    getTally(),
    listRecentSigners(),
    findPicture(site.settings.PORTRAIT, lang),
  ]);
  const words = site.words.petition;
  const { closing } = site;
  const closed = !site.has("signing");
  const open = statement && !closed;
  const event = open && site.has("standouts") ? await findNextEvent() : undefined;
  // A signer's thanks have the same buttons.
  const sharing = (
    <section data-sharing className="mt-14 print:hidden [#sign:has([data-steps])~&]:hidden">
      <h2 className="heading part-heading mb-5">{words.share.heading}</h2>
      <WhenNear>
        <SharePetition site={site} />
      </WhenNear>
    </section>
  );
  return (
    <div className={`reading-width pt-8 pb-16 sm:pt-14 sm:pb-24 ${open ? BESIDE_FORM : ""}`}>
      <div>
        <PetitionLead site={site} portrait={portrait} demand={closed ? null : leadingDemand(site)} />
        {closing && (
          <section className="mb-8">
            <h2 className="heading part-heading mb-2">{t(`closing.${closing.outcome}`)}</h2>
            <ClosingWords site={site} closing={closing} />
          </section>
        )}
        {(statement || closed) && (
          <div className="mb-10 bg-paper-deep p-5 sm:p-7 print:bg-transparent print:p-0">
            <Progress tally={tally} site={site} />
            {open && (
              <LinkRow className="mt-5 lg:hidden" href="#sign">
                {words.addName}
              </LinkRow>
            )}
            <EditLink site={site} href={site.path("adminPetition")} what={words.admin.heading} />
          </div>
        )}
        {statement ? (
          <h2 className="heading part-heading mb-5 print:hidden">
            {closed ? words.closed.statement : words.inFull}
          </h2>
        ) : (
          !closed && <Empty text={words.notOpen} />
        )}
        <SiteProse site={site} text="petition" />
      </div>
      {open ? (
        <>
          <section
            id="sign"
            className="mt-14 self-start lg:col-start-2 lg:row-span-3 lg:row-start-1 lg:mt-0 lg:border lg:border-rule lg:bg-paper-bright lg:p-8 print:hidden"
          >
            <h2 className="heading part-heading mb-5">{words.addName}</h2>
            <SignForm
              words={{ ...words.form, ...(site.sendsMail ? words.byMail : words.byModerator) }}
              wording={statement.id}
              privacyPath={site.path("privacy")}
              informed={site.has("mailing") && site.words.supporters.informed}
              next={<StepsAfterSigning site={site} event={event} />}
            />
          </section>
          <p className="mt-8 hidden font-semibold print:block">
            {t("petition.signAt", { address: decodeURI(site.url("petition")) })}
          </p>
          {sharing}
          <RecentSigners heading={words.recent} signers={signers} />
        </>
      ) : (
        <>
          <RecentSigners heading={words.closed.signers} signers={signers} />
          <NextStep site={site} />
        </>
      )}
    </div>
  );
});
