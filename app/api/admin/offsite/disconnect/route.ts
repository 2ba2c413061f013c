import { disconnectStore } from "@/lib/features/operations/offsite/commands";
import { operation } from "@/lib/server/operation";

export const POST = operation({ access: "owner", provedWithin: "a day", run: disconnectStore });
