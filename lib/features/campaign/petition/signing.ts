import { ago, DAY } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { mailboxOf } from "@/lib/common/mailbox";
import type { MailAnswer } from "@/lib/features/audience/mail/news";
import { changeQueue } from "@/lib/features/community/moderation/lock";
import { undoableSince } from "@/lib/features/community/moderation/queries";
import { submitPost } from "@/lib/features/community/moderation/submit";
import { takesSubscribers } from "@/lib/features/audience/subscribers/requests";
import { sectionIsOn } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { query, sql } from "@/lib/server/sql";
import { together } from "@/lib/server/together";
import { mailIsSetUp } from "@/lib/services/mail/account";
import { noMailAbout } from "@/lib/services/mail/outbox";
import { type Asked, askToConfirm, type Details } from "./asking";
import { LINK_DAYS } from "./mails";
import { requireOpen } from "./open";
import { findOwn } from "./same-person";
import type { SignatureRequest } from "./schema";
import { dropTrials } from "./trials";
import { recordWording } from "./wording";
import { addSignatures, lockSignatures, readHeld } from "./writer";

type Arrival = SignatureRequest & { language: Lang };

const switchedOn = sectionIsOn("signing");

async function queueForReview(details: Details): Promise<MailAnswer> {
  const { firstName, lastName, email, city, zip, language, mailbox } = details;
  await changeQueue(async () => {
    await lockSignatures();
    await requireOpen();
    // One that was rejected gives way, so that its signer can try again.
    await db().$executeRaw`
      DELETE FROM "Signature" USING "Post"
      WHERE "Signature".mailbox = ${mailbox} AND "postId" = "Post".id AND status = 'R' AND origin = 'online'`;
    const own = findOwn((await readHeld([mailbox]))(mailbox), details);
    if (own && (own.origin !== "imported" || own.postId)) return;
    const author = { firstName, lastName, email, language, anonymous: false };
    const postId = await submitPost({ ...author, kind: "signature", message: `${city} ${zip}`.trim() });
    await addSignatures([
      { ...details, id: newId(), postId, origin: "online", createdAt: new Date(), confirmedAt: null },
    ]);
  });
  return { success: true };
}

/** Those who sign at the same moment share every statement. With no mail, each is left to be queued for review. */
const signTogether = together(async (arrivals: Arrival[]) => {
  await requireOpen();
  if (!(await switchedOn())) throw new Refusal(404, "petition.closed.refusal");
  const [wordingId, byMail] = [await recordWording(), await mailIsSetUp()];
  const open = arrivals.some(({ subscribe }) => subscribe) && (await takesSubscribers());
  const signers = arrivals.map(({ wording, subscribe = false, ...typed }): Asked => ({
    details: { ...typed, mailbox: mailboxOf(typed.email), wordingId: wording || wordingId },
    subscribe: subscribe && open,
  }));
  const current = signers.filter(({ details }) => details.wordingId === wordingId);
  await dropTrials(
    current.map(({ details }) => details.mailbox),
    wordingId,
  );
  const answers = byMail ? await askToConfirm(current) : [];
  return signers.map((signer) => ({
    ...signer,
    answer: current.includes(signer) ? answers.shift() : new Refusal(409, "petition.reworded"),
  }));
});

/** Answers alike whether or not this person has signed before. */
export async function sign(arrival: Arrival): Promise<MailAnswer> {
  const { details, subscribe, answer: given } = await signTogether(arrival);
  const answer = given ?? (await queueForReview(details));
  if (answer instanceof Refusal) throw answer;
  return arrival.subscribe && !subscribe ? { ...answer, subscribe: false } : answer;
}

/** Deletes what was not confirmed while its link lived, or was rejected for good. What awaits a moderator stays. */
export async function purgeSignatures(): Promise<void> {
  const old = ago(LINK_DAYS * DAY);
  await query`
    DELETE FROM "UnconfirmedSignature" AS pending WHERE "createdAt" < ${old}
      AND ${noMailAbout(sql`pending.id`, old)}`;
  await db().$executeRaw`
    DELETE FROM "Signature" USING "Post"
    WHERE "postId" = "Post".id AND status = 'R' AND origin = 'online' AND "Signature"."createdAt" < ${old} AND NOT EXISTS (
      SELECT FROM "Decision" WHERE id = "Post".decision AND "createdAt" >= ${undoableSince()})`;
}
