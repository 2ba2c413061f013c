import { DAY } from "@/lib/common/durations";
import { fileIdsIn, withFileKeys } from "@/lib/common/embeds";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { digest, secretDigest } from "@/lib/server/keys";

const TEST_MILLISECONDS = 3 * DAY;

/** A mail cannot be taken back, so its photos stay public, and its documents unless they follow an update. */
export async function markMailed(html: string, { isUpdate }: { isUpdate: boolean }): Promise<void> {
  const mark = { where: { id: { in: fileIdsIn(html) } }, data: { mailed: true } };
  await db().picture.updateMany(mark);
  if (!isUpdate) await db().document.updateMany(mark);
}

const testKey = (id: string, until: number): string => `${until}-${secretDigest(`test mail ${id} ${until}`)}`;

/** Lets the reader of a test mail, whose mail program is not signed in, open a draft's files for a while. */
export function withTestKeys(words: string): string {
  return withFileKeys(words, env().SITE_URL, (id) => testKey(id, Date.now() + TEST_MILLISECONDS));
}

export function isTestKey(id: string, key: string): boolean {
  const until = Number.parseInt(key);
  return until > Date.now() && digest(key) === digest(testKey(id, until));
}
