import { closeCampaign } from "@/lib/features/campaign/closing/commands";
import { previewClosing } from "@/lib/features/campaign/closing/preview";
import { closingRequest } from "@/lib/features/campaign/closing/schema";
import { getSite } from "@/lib/features/content/site/queries";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: closingRequest,
  logged: ({ preview }) => !preview && "",
  run: async ({ preview, ...closing }, { user, lang }) =>
    preview ? previewClosing(await getSite(lang)) : closeCampaign(closing, user.username),
});
