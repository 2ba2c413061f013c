import { connectStore } from "@/lib/features/operations/offsite/commands";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { storeSchema } from "@/lib/features/operations/offsite/schema";
import { operation } from "@/lib/server/operation";

export const GET = operation({ access: "owner", run: getOffsiteStatus });

export const POST = operation({
  access: "owner",
  provedWithin: "a day",
  alwaysRuns: true,
  input: storeSchema,
  run: connectStore,
});
