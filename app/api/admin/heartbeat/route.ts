import { saveHeartbeat } from "@/lib/features/operations/checkup/heartbeat";
import { heartbeatForm } from "@/lib/features/operations/checkup/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "owner",
  input: heartbeatForm,
  changesSite: false,
  run: ({ url }) => saveHeartbeat(url),
});
