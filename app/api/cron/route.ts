import { requireCronSecret, runDailyUpkeep } from "@/lib/features/upkeep/cron";
import { operation } from "@/lib/server/operation";

export const maxDuration = 300;

export const GET = operation({
  access: "anyone",
  run: async (_, { request }) => {
    requireCronSecret(request.headers);
    await runDailyUpkeep();
  },
});
