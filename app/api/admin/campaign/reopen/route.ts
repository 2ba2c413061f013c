import { reopenCampaign } from "@/lib/features/campaign/closing/commands";
import { operation } from "@/lib/server/operation";

export const POST = operation({ access: "editor", run: reopenCampaign });
