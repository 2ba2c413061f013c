import type { Lang } from "@/lib/common/language";
import { mailboxOf } from "@/lib/common/mailbox";
import { acceptRequest } from "@/lib/features/audience/subscribers/requests";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import type { Messages } from "@/lib/i18n/translator";
import { db, transaction } from "@/lib/server/db";
import type { MailedLink, UnconfirmedSignature, Wording } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { findLink, requireLink } from "@/lib/services/mail/links";
import { findDisplaced, findOwn, isProven, isUsedByAnother, type Named } from "./same-person";
import { addSignatures, lockSignatures, readHeld } from "./writer";

interface Confirmable {
  pending: UnconfirmedSignature & { wording: Wording };
  /** Whom the family counted for this mailbox, and whose place this one would take. */
  displaced?: Named;
}

/** What a mailed link would confirm, or else how its signer stands. */
type Standing = Confirmable | "signed" | "voided" | "otherName";

async function standingOf({ subject: id, email }: MailedLink): Promise<Standing | null> {
  const mailbox = mailboxOf(email);
  const pending = await db().unconfirmedSignature.findUnique({ where: { id }, include: { wording: true } });
  const held = (await readHeld([mailbox]))(mailbox);
  const proven = held.filter(isProven);
  if (pending && isUsedByAnother(held, pending)) return "otherName";
  // A link that was used has only the signature that it made.
  const own = pending ? findOwn(held, pending) : proven.find((row) => row.id === id);
  if (own?.voided) return "voided";
  if (own?.repeatOf && !(await db().countedSignature.count({ where: { id: own.repeatOf } }))) return "voided";
  if (own && isProven(own)) return "signed";
  return pending && { pending, displaced: findDisplaced(held, pending) };
}

/** Null for a dead link. */
export async function findConfirmable(key: string): Promise<Standing | null> {
  const link = await findLink("confirmSignature", key);
  return link && standingOf(link);
}

/** Once the petition has closed, none of them says to sign again. */
export function confirmingWords({ words: { petition }, has }: Site): Messages["petition"]["confirm"] {
  return { ...petition.confirm, ...(!has("signing") && petition.closed.confirm) };
}

/** With `counted: false` and a message if the signature does not count. */
type Confirmation = { success: true; counted?: false; message?: string };

/** The link is not spent, so that whoever opens it again learns that they have signed. */
export async function confirmSignature(key: string, lang: Lang = "en"): Promise<Confirmation> {
  const link = await requireLink("confirmSignature", key);
  return transaction(async () => {
    const subscribed = await acceptRequest(link);
    await lockSignatures();
    const standing = await standingOf(link);
    if (standing === "signed") return { success: true };
    if (typeof standing === "string") {
      const { [standing]: why, done } = confirmingWords(await getSite(lang));
      return { success: true, counted: false, message: subscribed ? `${why} ${done.updates}` : why };
    }
    // An erasure may have deleted it since it was read.
    if (!standing || !(await db().unconfirmedSignature.deleteMany({ where: { id: link.subject } })).count)
      throw new Refusal(404, "mail.link.dead", { field: "key" });
    const mailbox = mailboxOf(link.email);
    await addSignatures([{ ...standing.pending, mailbox, origin: "online", confirmedAt: new Date() }]);
    return { success: true };
  });
}
