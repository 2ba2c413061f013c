import { confirmSignature } from "@/lib/features/campaign/petition/confirming";
import { sectionIsOn } from "@/lib/features/content/site/queries";
import { linkKey } from "@/lib/i18n/fields";
import { operation } from "@/lib/server/operation";

// No limit: a key cannot be guessed, and a vigil on one carrier address must not spend its posts twice.
export const POST = operation({
  access: "anyone",
  openWhile: sectionIsOn("petition"),
  input: linkKey,
  run: ({ key }, { lang }) => confirmSignature(key, lang),
});
