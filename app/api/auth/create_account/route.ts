import { createAccount } from "@/lib/features/accounts/commands";
import { accountCreation } from "@/lib/features/accounts/schema";
import { operation } from "@/lib/server/operation";
import { requireCaptcha } from "@/lib/services/captcha";

export const POST = operation({
  access: "anyone",
  input: accountCreation,
  limit: "accountForm",
  captcha: requireCaptcha,
  run: (creation, { lang }) => createAccount(creation, lang),
});
