import { runUpkeep } from "@/lib/features/upkeep/commands";
import { countVisit } from "@/lib/features/visits/commands";
import { onVercel } from "@/lib/server/env";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  run: (_, { request, address }) => countVisit(request.headers, address),
  // Vercel has no timers, so visits drive the upkeep.
  afterwards: onVercel() ? runUpkeep : undefined,
});
