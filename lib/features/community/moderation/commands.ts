import { db } from "@/lib/server/db";
import { PERMANENT, type Lifecycle } from "@/lib/server/lifecycle";
import { mailIsSetUp } from "@/lib/services/mail/account";
import { recordErasure } from "@/lib/services/mail/consent";
import { deliverMail } from "@/lib/services/mail/deliver";
import { spendLink } from "@/lib/services/mail/links";
import { forgetMailAbout } from "@/lib/services/mail/outbox";
import { changeQueue, THE_MODERATION } from "./lock";
import { queueDigest } from "./digest";
import { queueNotices } from "./notices";
import { wordListPattern } from "./shield";

/** Saves the list and applies it to the posts that are already there. */
export function setWordList(wordList: string): Promise<void> {
  return changeQueue(async ({ revision }) => {
    await db().moderation.update({ where: THE_MODERATION, data: { wordList } });
    await db().$executeRaw`
      WITH judged AS MATERIALIZED (
        SELECT id, CASE WHEN words ~ ${wordListPattern(wordList)} THEN 'words' ELSE "foldedAnyway" END AS folded
        FROM "Post")
      UPDATE "Post" SET folded = judged.folded, revision = ${revision} FROM judged
      WHERE "Post".id = judged.id AND "Post".folded IS DISTINCT FROM judged.folded`;
  });
}

export function setPaused(paused: boolean): Promise<void> {
  return changeQueue(async () => {
    await db().moderation.update({ where: THE_MODERATION, data: { paused } });
  });
}

/** Erases the post that a mailed link names, with its author's address and all mail and links about it. */
export function withdrawPost(key: string): Promise<void> {
  return changeQueue(async () => {
    const { subject: id } = await spendLink("withdraw", key);
    await db().post.deleteMany({ where: { id } });
    await forgetMailAbout([id]);
  });
}

/** Stands for the address that a message from the former site lacks. A restore writes the same in SQL. */
export const erasureKey = (id: string, message: string): string => `post ${id} ${message}`;

/** Erasure goes by address, so these are erased by themselves. No import or restore brings them back. */
export function eraseImported(ids: string[]): Promise<{ count: number }> {
  const where = { serial: { lt: 0 }, id: { in: ids } };
  return changeQueue(async () => {
    const keys = (await db().post.findMany({ where })).map(({ id, message }) => erasureKey(id, message));
    await recordErasure(keys, "owner");
    return db().post.deleteMany({ where });
  });
}

/** The upkeep job: the moderators' digest and the authors' notices. */
export async function sendModerationMail(): Promise<void> {
  if (!(await mailIsSetUp())) return;
  await queueDigest();
  await queueNotices();
  await deliverMail();
}

export const lifecycle: Lifecycle = {
  tables: {
    Post: {
      erase: async ({ mailbox }) => {
        // The petition counts a signature.
        await db().post.deleteMany({ where: { mailbox, kind: "signature" } });
        return db().post.deleteMany({ where: { mailbox } });
      },
      purge: "kept until deleted",
    },
    PostTally: PERMANENT,
    Moderation: PERMANENT,
    // Each decision deletes those that can no longer be undone.
    Decision: PERMANENT,
  },
  jobs: [{ name: "send moderation mail", everySeconds: 5, run: sendModerationMail }],
};
