import { proveKeySaved } from "@/lib/features/operations/offsite/commands";
import { proofSchema } from "@/lib/features/operations/offsite/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "owner",
  alwaysRuns: true,
  changesSite: false,
  input: proofSchema,
  run: ({ ending }) => proveKeySaved(ending),
});
