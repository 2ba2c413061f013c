import type { ReactElement } from "react";
import { Downloads } from "@/components/petition/downloads";
import { NumbersForm } from "@/components/petition/numbers-form";
import { Progress } from "@/components/petition/progress";
import { SignatureRows } from "@/components/petition/signature-rows";
import { SignatureSearch } from "@/components/petition/signature-search";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { getNumbers, getTally, listSignatures } from "@/lib/features/petition/queries";
import { listAddress } from "@/lib/features/petition/schema";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps, type QueryProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminPetition", "petition.admin.heading");

export default async function AdminPetition(props: PageProps & QueryProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const user = await requirePage("adminPetition", lang);
  const address = listAddress.parse(await props.searchParams);
  const { view, search } = address;
  const [site, tally, numbers, list] = await Promise.all([
    getSite(lang),
    getTally(),
    getNumbers(),
    listSignatures(address),
  ]);
  const words = messages[lang].petition.admin;
  return (
    <Page title={words.heading}>
      <Progress tally={tally} lang={lang} />
      {!site.sendsMail && (
        <Alert tone="warning" className="mt-6">
          <p>{words.noMail}</p>
          <a href={site.path("adminModeration")} className="target link">
            {words.toQueue}
          </a>
        </Alert>
      )}
      <details className="mt-8 border-y border-rule">
        <summary className="py-3 font-semibold">{words.numbers}</summary>
        <div className="pt-2 pb-6">
          <NumbersForm numbers={numbers} />
        </div>
      </details>
      <Downloads lang={lang} allowed={user.role === "owner"} />
      <h2 className="heading mt-10 mb-4">{words.list}</h2>
      <SignatureSearch address={address} />
      <SignatureRows list={list} address={address} timeZone={site.settings.TIME_ZONE} />
      {list.next && (
        <ButtonLink
          look="secondary"
          className="mt-6"
          href={`?${new URLSearchParams({ view, search, before: String(list.next) })}#list`}
        >
          {words.older}
        </ButtonLink>
      )}
    </Page>
  );
}
