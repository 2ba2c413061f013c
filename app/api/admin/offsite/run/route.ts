import { runCopy } from "@/lib/features/operations/offsite/run";
import { operation } from "@/lib/server/operation";

export const maxDuration = 300;

export const POST = operation({
  access: "owner",
  alwaysRuns: true,
  changesSite: false,
  run: () => runCopy(),
  logged: (_, { done }) => done && "",
});
