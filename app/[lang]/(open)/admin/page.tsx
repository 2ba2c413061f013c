import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { openPage } from "@/app/[lang]/(open)/pages";
import { ClaimForm } from "@/components/accounts/claim-form";
import { LoginForm, PasskeyLogin } from "@/components/accounts/login-form";
import { HadASite } from "@/components/recovery/had-a-site";
import { Alert } from "@/components/ui/alert";
import { Page } from "@/components/ui/page";
import { passkeySite } from "@/lib/features/operations/accounts/passkeys/queries";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import { titled } from "@/lib/features/content/site/metadata";
import { currentUser } from "@/lib/server/current-user";
import { env } from "@/lib/server/env";

export const generateMetadata = titled("login", "accounts.login.heading");

const OWN_PAGE = /^\/(en|es)(\/[\w%-]+)*(\?[!-~]*)?$/;

export default openPage(async ({ site, query }) => {
  const { next, created } = query;
  const home = site.path("home");
  const work = typeof next === "string" && OWN_PAGE.test(next) ? next : undefined;
  if (await currentUser(await headers())) redirect(work ?? home);
  const usual = created === undefined ? home : `${site.path("adminHome")}?welcome`;
  const { login: words, claim } = site.words.accounts;
  const isNew = !(await hasAccounts());
  if (isNew && env().SETUP_CODE) {
    return (
      <Page title={claim.heading} intro={claim.intro}>
        <HadASite site={site} />
        <ClaimForm />
      </Page>
    );
  }
  return (
    <Page title={words.heading} intro={words.intro}>
      {isNew && <HadASite site={site} />}
      {isNew && (
        <Alert tone="warning" heading={claim.nobodyYet} className="mb-6">
          <p>{claim.howToBegin}</p>
        </Alert>
      )}
      {created !== undefined && <Alert tone="success" heading={words.created} className="mb-6" />}
      {passkeySite() && !isNew && created === undefined && (
        <div className="-mt-3 mb-4 border-b border-rule pb-4">
          <PasskeyLogin next={work ?? usual} />
        </div>
      )}
      <LoginForm next={work ?? usual} />
      <a href={site.path("forgotPassword")} className="link target mt-5">
        {words.forgot}
      </a>
    </Page>
  );
});
