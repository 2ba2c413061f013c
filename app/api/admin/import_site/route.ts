import { importSite } from "@/lib/features/operations/former-site/commands";
import { importRequest } from "@/lib/features/operations/former-site/schema";
import { operation } from "@/lib/server/operation";

export const maxDuration = 300;

export const POST = operation({
  access: "owner",
  input: importRequest,
  // The same call goes on with the work.
  alwaysRuns: true,
  run: async (input, { lang, request }) => ({
    success: true,
    ...(await importSite(input, lang, request.headers.get("host") ?? "")),
  }),
  logged: ({ url, preview }, { done }) => !preview && done && url,
});
