import { mailboxOf } from "@/lib/common/mailbox";
import { db } from "@/lib/server/db";
import type { Post } from "@/lib/server/generated/client";
import { digest, newId } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { revokeLinks, spendLink } from "@/lib/services/mail/links";
import { cancelMail } from "@/lib/services/mail/outbox";
import { atTheDesk, THE_DESK } from "./desk";
import { KINDS } from "./kinds";
import { gistOf, isStuffedWithLinks, spaced, STARTING_WORD_LIST, wordListPattern } from "./shield";

type NewPost = Pick<Post, "kind" | "firstName" | "lastName" | "anonymous" | "email" | "message" | "language">;

/** Puts a post in the queue, behind the shield, and returns its id. It joins a transaction that is open. */
export function submitPost(post: NewPost): Promise<string> {
  const id = newId();
  const words = spaced(`${post.firstName} ${post.lastName} ${post.message}`);
  const { isMessage } = KINDS[post.kind];
  const fingerprint = isMessage ? digest(gistOf(post.message)) : id;
  const mailbox = mailboxOf(post.email);
  const stuffed = isStuffedWithLinks(post.message);
  return atTheDesk(async ({ paused, wordList, revision }) => {
    if (paused && isMessage) throw new Refusal(403, "desk.paused");
    const twin = await db().post.findFirst({ where: { fingerprint }, select: { id: true } });
    const foldedAnyway = stuffed ? "links" : twin && "repeat";
    const pattern = wordListPattern(wordList ?? STARTING_WORD_LIST);
    const folded = pattern && new RegExp(pattern).test(words) ? "words" : foldedAnyway;
    await db().post.createMany({
      data: { ...post, id, mailbox, words, fingerprint, folded, foldedAnyway, revision },
    });
    return id;
  });
}

/** Saves the list and applies it to the posts that are already there. */
export function setWordList(wordList: string): Promise<void> {
  return atTheDesk(async ({ revision }) => {
    await db().desk.update({ where: THE_DESK, data: { wordList } });
    await db().$executeRaw`
      WITH judged AS MATERIALIZED (
        SELECT id, CASE WHEN words ~ ${wordListPattern(wordList)} THEN 'words' ELSE "foldedAnyway" END AS folded
        FROM "Post")
      UPDATE "Post" SET folded = judged.folded, revision = ${revision} FROM judged
      WHERE "Post".id = judged.id AND "Post".folded IS DISTINCT FROM judged.folded`;
  });
}

export function setPaused(paused: boolean): Promise<void> {
  return atTheDesk(async () => {
    await db().desk.update({ where: THE_DESK, data: { paused } });
  });
}

/** Erases the post that a mailed link names, with its author's address and all mail and links about it. */
export function withdrawPost(key: string): Promise<void> {
  return atTheDesk(async () => {
    const { subject: id } = await spendLink("withdraw", key);
    await db().post.deleteMany({ where: { id } });
    await revokeLinks(id);
    await cancelMail([id]);
  });
}
