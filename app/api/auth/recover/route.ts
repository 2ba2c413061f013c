import { recovering } from "@/lib/features/operations/recovery/access";
import { recoverFromStore } from "@/lib/features/operations/recovery/from-store";
import { storeRequest } from "@/lib/features/operations/recovery/schema";
import { operation } from "@/lib/server/operation";

export const maxDuration = 300;

export const POST = operation({
  access: "anyone",
  ...recovering,
  input: storeRequest,
  run: recoverFromStore,
});
