import { countSignatures } from "@/lib/features/petition/queries";
import { sectionIsOn } from "@/lib/features/site/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  openWhile: sectionIsOn("signing"),
  run: async () => ({ count: await countSignatures() }),
});
