import { after } from "next/server";
import { runUpkeep } from "@/lib/features/upkeep/commands";
import { countVisit } from "@/lib/features/visits/commands";
import { onVercel } from "@/lib/server/env";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  run: (_, { request, address }) => {
    if (onVercel()) after(runUpkeep);
    return countVisit(request.headers, address);
  },
});
