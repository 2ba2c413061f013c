import type { Lang } from "@/lib/common/language";
import { mailboxOf } from "@/lib/common/mailbox";
import { submitPost } from "@/lib/features/moderation/submit";
import { undoableSince } from "@/lib/features/moderation/queries";
import { spaced, wordsOf } from "@/lib/features/moderation/shield";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { db, lockUntilCommit, transaction } from "@/lib/server/db";
import type { UnconfirmedSignature } from "@/lib/server/generated/client";
import { newId } from "@/lib/server/keys";
import { mayMailUnrequested } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";
import { issueLink, requireLink } from "@/lib/services/mail/links";
import { mailIsSetUp, queueMail } from "@/lib/services/mail/outbox";
import { hasSigned } from "./queries";
import type { SignatureRequest } from "./schema";
import { recordWording } from "./wording";

const LINK_DAYS = 7;
const DAY = 86_400_000;
/** The same form sent again within this time is a second tap, and not a request for another mail. */
const REPEAT_MILLISECONDS = 5 * 60_000;

type Details = Omit<UnconfirmedSignature, "id" | "createdAt">;

function searchable({ firstName, lastName, city, zip, email }: Details): { town: string; words: string } {
  return {
    town: wordsOf(city).join("") || city,
    words: spaced([firstName, lastName, city, zip, email].join(" ")),
  };
}

function inTurn(mailbox: string, work: () => Promise<void>): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit(`signature ${mailbox}`);
    await work();
  });
}

async function needsLink(details: Details): Promise<boolean> {
  const justNow = { gt: new Date(Date.now() - REPEAT_MILLISECONDS) };
  const repeats = await db().unconfirmedSignature.count({ where: { ...details, createdAt: justNow } });
  return repeats === 0 && !(await hasSigned(details.mailbox));
}

async function mailLink(details: Details): Promise<void> {
  const { email, language: lang } = details;
  // Asked twice: first so that a repeat uses up none of the day's mails, then in turn.
  if (!(await needsLink(details)) || !(await mayMailUnrequested(email))) return;
  const [{ name }, t] = [await getSite(lang), translator(lang)];
  await inTurn(details.mailbox, async () => {
    if (!(await needsLink(details))) return;
    const [id, createdAt] = [newId(), new Date()];
    const expiresAt = new Date(createdAt.getTime() + LINK_DAYS * DAY);
    await db().unconfirmedSignature.createMany({ data: { ...details, id, createdAt } });
    const link = await issueLink("confirmSignature", { subject: id, email, lang, expiresAt });
    // Nothing typed goes into the mail, since anyone can type another's address.
    const subject = t("petition.mail.subject", { name });
    const body = t("petition.mail.body", { name, link, days: LINK_DAYS });
    await queueMail({ to: email, about: id, subject, body, expiresAt });
  });
}

async function queueForReview(details: Details): Promise<void> {
  const { firstName, lastName, email, city, zip, language, mailbox } = details;
  await inTurn(mailbox, async () => {
    if (await db().signature.count({ where: { mailbox } })) return;
    const author = { firstName, lastName, email, language, anonymous: false };
    const postId = await submitPost({ ...author, kind: "signature", message: `${city} ${zip}`.trim() });
    await db().signature.createMany({ data: { ...details, ...searchable(details), id: newId(), postId } });
  });
}

/** Answers alike whether or not this person has signed before. */
export async function sign({ wording, ...typed }: SignatureRequest, language: Lang): Promise<void> {
  const wordingId = await recordWording(wording);
  const details = { ...typed, mailbox: mailboxOf(typed.email), language, wordingId };
  await (mailIsSetUp() ? mailLink(details) : queueForReview(details));
}

/** The link is not spent, so that whoever opens it again learns that they have signed. */
export async function confirmSignature(key: string): Promise<void> {
  const { subject: id, email } = await requireLink("confirmSignature", key);
  const mailbox = mailboxOf(email);
  await inTurn(mailbox, async () => {
    if (await hasSigned(mailbox)) return;
    const pending = await db().unconfirmedSignature.findUnique({ where: { id } });
    if (!pending) throw new Refusal(404, "mail.link.dead", { field: "key" });
    await db().unconfirmedSignature.deleteMany({ where: { id } });
    // One left in the queue from before mail was set up gives way to the owner of the address.
    await db().signature.deleteMany({ where: { mailbox, confirmedAt: null } });
    const data = { ...pending, ...searchable(pending), confirmedAt: new Date() };
    await db().signature.createMany({ data, skipDuplicates: true });
  });
}

/** Deletes what was never confirmed, or was rejected for good. What awaits a moderator stays. */
export async function purgeSignatures(): Promise<void> {
  const old = new Date(Date.now() - LINK_DAYS * DAY);
  await db().unconfirmedSignature.deleteMany({ where: { createdAt: { lt: old } } });
  await db().$executeRaw`
    DELETE FROM "Signature" USING "Post"
    WHERE "postId" = "Post".id AND status = 'R' AND "Signature"."createdAt" < ${old} AND NOT EXISTS (
      SELECT FROM "Decision" WHERE id = "Post".decision AND "createdAt" >= ${undoableSince()})`;
}
