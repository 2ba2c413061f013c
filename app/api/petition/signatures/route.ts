import { signatureRequest } from "@/lib/features/campaign/petition/schema";
import { sign } from "@/lib/features/campaign/petition/signing";
import { sectionIsOn } from "@/lib/features/content/site/queries";
import { thenNotify } from "@/lib/features/operations/notifications/notify";
import { operation } from "@/lib/server/operation";
import { requireCaptcha } from "@/lib/services/captcha";
import { deliverMail } from "@/lib/services/mail/deliver";

export const POST = operation({
  access: "anyone",
  openWhile: sectionIsOn("petition"),
  input: signatureRequest,
  limit: "signature",
  captcha: requireCaptcha,
  run: (signature, { lang }) => sign({ ...signature, language: lang }),
  afterwards: thenNotify(deliverMail),
});
