import { DAY, fromNow } from "@/lib/common/durations";
import { localize } from "@/lib/common/language";
import { fullName } from "@/lib/common/text";
import { attachRequests } from "@/lib/features/audience/subscribers/requests";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import type { UnconfirmedSignature } from "@/lib/server/generated/client";
import { issueLinks } from "@/lib/services/mail/links";
import type { NewMail } from "@/lib/services/mail/outbox";

export const LINK_DAYS = 7;

/**
 * Why a mail is sent. "contested" is a signature for whose mailbox another name waits too, "otherName" one whose
 * mailbox has confirmed another, and "signed" one that is confirmed already.
 */
export type Occasion = "new" | "contested" | "otherName" | "signed" | "renewed";

export interface Letter {
  details: UnconfirmedSignature;
  /** They ticked "Keep me informed". */
  subscribe: boolean;
  occasion: Occasion;
}

/** Nothing typed goes into a mail, since anyone can type another's address. */
function write({ details, subscribe, occasion }: Letter, name: string, url?: string): NewMail {
  const { id: about, email: to, language } = details;
  const t = translator(language);
  const confirms = ["signed", "otherName"].includes(occasion) ? "updates" : subscribe ? "both" : "signature";
  const subjects = {
    signed: "updates.mail.confirmSubject",
    otherName: "petition.mail.notCountedSubject",
    new: "petition.mail.subject",
    contested: "petition.mail.subject",
    renewed: "petition.mail.subject",
  } as const;
  const paragraphs = [
    occasion !== "new" && t(`petition.mail.${occasion}`, { name }),
    url && t(`petition.mail.${confirms}`, { name, link: url, days: LINK_DAYS }),
  ];
  return {
    ...{ kind: "signature", to, language, about },
    subject: t(subjects[occasion], { name }),
    body: paragraphs.filter(Boolean).join("\n\n"),
    button: url ? { url, label: t(`petition.confirm.button.${confirms}`) } : undefined,
  };
}

/** Issues the links too. A second name gets one only for the updates that it asked for. */
export async function writeMails(letters: Letter[]): Promise<NewMail[]> {
  if (letters.length === 0) return [];
  const names = (await db().text.findUnique({ where: { key: "name" } })) ?? { en: "", es: "" };
  const expiresAt = fromNow(LINK_DAYS * DAY);
  const links = await issueLinks(
    "confirmSignature",
    letters
      .filter(({ occasion, subscribe }) => subscribe || occasion !== "otherName")
      .map((letter) => {
        const { id: subject, email, language: lang } = letter.details;
        return { ...letter, subject, email, lang, expiresAt };
      }),
  );
  await attachRequests(
    links
      .filter(({ subscribe }) => subscribe)
      .map(({ key, email, lang: language, details, occasion }) => ({
        ...{ key, email, language, source: "petition" as const },
        // The subscription may be that of the relative who signed first.
        ...(occasion !== "otherName" && { name: fullName(details), town: details.city, zip: details.zip }),
      })),
  );
  const urls = new Map(links.map(({ subject, url }) => [subject, url]));
  return letters.map((letter) =>
    write(letter, localize(letter.details.language, names).text, urls.get(letter.details.id)),
  );
}
