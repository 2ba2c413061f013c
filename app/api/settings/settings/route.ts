import { readPublicSetting } from "@/lib/features/site/queries";
import { settingRequest } from "@/lib/features/site/schema";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  input: settingRequest,
  run: async ({ setting }) => ({ success: true, setting: await readPublicSetting(setting) }),
});
