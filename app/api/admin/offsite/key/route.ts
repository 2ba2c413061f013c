import { makeRecoveryKey } from "@/lib/features/operations/offsite/commands";
import { newKeySchema } from "@/lib/features/operations/offsite/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "owner",
  provedWithin: "a day",
  alwaysRuns: true,
  changesSite: false,
  input: newKeySchema,
  run: ({ replaces }) => makeRecoveryKey(replaces),
});
