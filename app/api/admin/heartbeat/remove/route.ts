import { removeHeartbeat } from "@/lib/features/operations/checkup/heartbeat";
import { operation } from "@/lib/server/operation";

export const POST = operation({ access: "owner", changesSite: false, run: removeHeartbeat });
