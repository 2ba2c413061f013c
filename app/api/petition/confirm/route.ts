import { confirmSignature } from "@/lib/features/campaign/petition/confirming";
import { getClosing, sectionIsOn } from "@/lib/features/content/site/queries";
import { linkKey } from "@/lib/i18n/fields";
import { operation } from "@/lib/server/operation";

// No limit: a key cannot be guessed, and a vigil on one carrier address must not spend its posts twice.
export const POST = operation({
  access: "anyone",
  // Whoever signed before the closing still counts, even if the family then puts the page away.
  openWhile: async () => (await sectionIsOn("petition")()) || (await getClosing()) !== null,
  input: linkKey,
  run: ({ key }, { lang }) => confirmSignature(key, lang),
});
