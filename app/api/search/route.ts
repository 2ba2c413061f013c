import { search } from "@/lib/features/content/search/queries";
import { searchRequest } from "@/lib/features/content/search/schema";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  input: searchRequest,
  limit: "search",
  run: async ({ q, lang, page }, caller) => (await search(q, lang ?? caller.lang, page)).results,
});
