import { adminPage } from "@/app/[lang]/(admin)/pages";
import { Chips } from "@/components/admin/chips";
import { Disclosure } from "@/components/admin/disclosure";
import { ListPager } from "@/components/admin/list-pager";
import { SearchForm } from "@/components/admin/search-form";
import { Downloads } from "@/components/petition/downloads";
import { NumbersForm } from "@/components/petition/numbers-form";
import { Origins, Progress } from "@/components/petition/progress";
import { SignatureRows } from "@/components/petition/signature-rows";
import { Twins } from "@/components/petition/twins";
import { TypedTotals } from "@/components/petition/typed-totals";
import { LastCounting, WaitingSigners } from "@/components/petition/waiting-signers";
import { Page } from "@/components/ui/page";
import { withQuery } from "@/lib/common/endpoints";
import { listTypedTotals } from "@/lib/features/campaign/petition/elsewhere";
import {
  countTypedFromPaper,
  getNumbers,
  getTally,
  listSignatures,
} from "@/lib/features/campaign/petition/queries";
import { listAddress, SEARCH_LIMIT, twinsAddress, VIEWS } from "@/lib/features/campaign/petition/schema";
import { listTwins } from "@/lib/features/campaign/petition/twins";
import { countLateSigners, findLastCounting } from "@/lib/features/campaign/petition/waiting";
import { titled } from "@/lib/features/content/site/metadata";
import { ClosedPanel, ClosingPage, ThanksPage } from "./closing";

export const generateMetadata = titled("adminPetition", "petition.admin.heading");

export default adminPage("adminPetition", async ({ site, user, query }) => {
  if ("closing" in query) return <ClosingPage site={site} />;
  if ("thanks" in query && site.closing) return <ThanksPage site={site} />;
  const isOwner = user.role === "owner";
  const address = listAddress.parse(query);
  const { view, search, before } = address;
  const { settledBefore } = twinsAddress.parse(query);
  const twins = isOwner && "twins" in query && (await listTwins({ settledBefore }));
  const list = !twins && (await listSignatures(address));
  const [tally, counting] = await Promise.all([getTally(), findLastCounting()]);
  const { admin: words, typed, downloads } = site.words.petition;
  const chips = VIEWS.map((each) => ({
    label: words[each].name,
    href: withQuery("", { view: each, search }),
    current: !twins && each === view,
  })).concat(isOwner ? { label: words.twins, href: "?twins", current: Boolean(twins) } : []);
  return (
    <Page title={words.heading}>
      {site.closing && <ClosedPanel site={site} closing={site.closing} />}
      <WaitingSigners count={await countLateSigners()} site={site} role={user.role} />
      {counting && <LastCounting counting={counting} site={site} />}
      <Progress tally={tally} site={site} brief />
      {isOwner && <Downloads total={tally.total} />}
      <Disclosure label={words.numbers}>
        <NumbersForm numbers={await getNumbers()} typed={await countTypedFromPaper()} />
      </Disclosure>
      <Disclosure label={typed.heading}>
        <Origins tally={tally} site={site} />
        {isOwner && (
          <a href={site.path("adminImport")} className="target link">
            {typed.toImport}
          </a>
        )}
        <TypedTotals totals={await listTypedTotals()} />
      </Disclosure>
      {!site.closing && (
        <a href="?closing" className="target link font-semibold">
          {site.t("closing.admin.close")}
        </a>
      )}
      <Chips label={words.view} chips={chips} />
      {twins && <Twins list={twins} paged={Boolean(settledBefore)} site={site} />}
      {list && (
        <>
          <SearchForm label={words.search} limit={SEARCH_LIMIT} chosen={address} kept={{ view }} />
          <SignatureRows list={list} address={address} mayErase={isOwner} />
          <ListPager site={site} before={before} next={list.next} query={{ view, search }} />
        </>
      )}
      <div className="mt-6 space-y-2 text-[0.9375rem] text-ink-soft">
        {!site.sendsMail && !site.closing && <p>{words.noMail}</p>}
        {!isOwner && <p>{downloads.ownerOnly}</p>}
      </div>
    </Page>
  );
});
