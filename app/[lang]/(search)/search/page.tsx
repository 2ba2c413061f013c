import { headers } from "next/headers";
import type { ReactElement } from "react";
import { type Visit, visitOf, type VisitProps } from "@/app/[lang]/visit";
import { type Outcome, SearchPage } from "@/components/search/search-page";
import { search } from "@/lib/features/content/search/queries";
import { LONGEST_SEARCH, searchRequest } from "@/lib/features/content/search/schema";
import { titled } from "@/lib/features/content/site/metadata";
import { readPastRemovals } from "@/lib/server/cache";
import { clientAddress } from "@/lib/server/client-address";
import { requireWithinLimit } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";

export const generateMetadata = titled("search", "search.heading");

async function outcomeOf(words: string, { query, lang, t }: Visit): Promise<Outcome> {
  if (words.length > LONGEST_SEARCH) return { problem: t("search.tooLong", { limit: LONGEST_SEARCH }) };
  const page = searchRequest.shape.page.catch(1).parse(query.page);
  try {
    await requireWithinLimit("search", clientAddress(await headers()));
  } catch (error) {
    if (error instanceof Refusal) return { problem: t("search.tooMany") };
    throw error;
  }
  return { page, ...(await readPastRemovals(() => search(words, lang, page))) };
}

export default async function Search(props: VisitProps): Promise<ReactElement> {
  const visit = await visitOf(props);
  const words = [visit.query.q].flat().join(" ").replaceAll("\0", "").trim();
  const outcome = words ? await outcomeOf(words, visit) : undefined;
  return <SearchPage site={visit.site} typed={words} outcome={outcome} />;
}
