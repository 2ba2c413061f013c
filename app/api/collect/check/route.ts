import { requireCollector } from "@/lib/features/campaign/collecting/queries";
import { getClosing } from "@/lib/features/content/site/queries";
import { linkKey } from "@/lib/i18n/fields";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "anyone",
  input: linkKey,
  alwaysRuns: true,
  async run({ key }) {
    await requireCollector(key);
    return { success: true, ...((await getClosing()) && { closed: true }) };
  },
});
