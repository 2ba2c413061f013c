import { createTransport } from "nodemailer";
import { env } from "@/lib/server/env";
import type { Mail } from "@/lib/server/generated/client";
import { logError } from "@/lib/server/log";

/** `refused` is final and about one mail. `deferred` is about one mail too; the others, about the server. */
export type Trouble = "unreachable" | "login" | "deferred" | "refused";

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
  response?: string;
}

function troubleOf({ code, command, responseCode, response = "" }: SmtpError): Trouble {
  if (code === "EAUTH" || responseCode === 530 || (command === "MAIL FROM" && Number(responseCode) >= 500))
    return "login";
  if (command !== "RCPT TO") return code === "EMESSAGE" || code === "EENVELOPE" ? "deferred" : "unreachable";
  // Providers also answer 5xx over quota and for a wrong set-up. Only 5.1.x says that the mailbox is at fault.
  const aboutOthers = /\b5\.[2-7]\.\d/.test(response);
  return Number(responseCode) >= 500 && !aboutOthers ? "refused" : "deferred";
}

/** Hands one mail to the SMTP server. Returns what went wrong, if anything. */
export async function sendBySmtp(mail: Mail): Promise<Trouble | null> {
  const { SMTP_URL, MAIL_FROM, SITE_URL } = env();
  const url = new URL(SMTP_URL ?? "");
  // nodemailer takes no other options beside an address, so they go into it.
  const timeouts = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };
  for (const [name, value] of Object.entries(timeouts)) url.searchParams.set(name, String(value));
  // As objects, since a string would be parsed and could name several people.
  const mailbox = (address: string): { name: string; address: string } => ({ name: "", address });
  try {
    await createTransport(url.href).sendMail({
      from: MAIL_FROM,
      to: mailbox(mail.recipient),
      replyTo: mail.replyTo ? mailbox(mail.replyTo) : undefined,
      subject: mail.subject,
      text: mail.body,
      // The same on every attempt, so that a mailbox can drop the copy that a crash in mid-send causes.
      messageId: `<${mail.id}@${new URL(SITE_URL).hostname}>`,
      headers: {
        "Auto-Submitted": "auto-generated",
        ...(mail.unsubscribeUrl && {
          // Prepared, so that it stays on one line: some mail programs miss a folded one.
          "List-Unsubscribe": { prepared: true, value: `<${mail.unsubscribeUrl}>` },
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }),
      },
    });
    return null;
  } catch (error) {
    logError("mail not sent", error);
    return troubleOf(error as SmtpError);
  }
}
