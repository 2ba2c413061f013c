import { collect } from "@/lib/features/campaign/collecting/commands";
import { collectRequest } from "@/lib/features/campaign/collecting/schema";
import { messages } from "@/lib/i18n/messages";
import { operation } from "@/lib/server/operation";
import { deliverMail } from "@/lib/services/mail/deliver";

// Open even once the petition has closed: these people signed before the device could know.
export const POST = operation({
  access: "anyone",
  input: collectRequest,
  alwaysRuns: true,
  async run({ key, ...signature }, { lang }) {
    const { late } = await collect(key, signature);
    return {
      success: true,
      ...(late && { counted: false, message: messages[lang].collecting.problems.late }),
    };
  },
  afterwards: deliverMail,
});
