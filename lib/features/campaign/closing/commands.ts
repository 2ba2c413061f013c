import { startMailing } from "@/lib/features/audience/mailings/commands";
import { EVERYONE, type MailingWords } from "@/lib/features/audience/mailings/schema";
import { asTemplates } from "@/lib/features/audience/mailings/words";
import { countInLate } from "@/lib/features/campaign/collecting/commands";
import { lockSignatures } from "@/lib/features/campaign/petition/writer";
import { getClosing } from "@/lib/features/content/site/queries";
import { db, lockUntilCommit } from "@/lib/server/db";
import { type Lifecycle, PERMANENT } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { closings } from "./record";
import { type EditedClosing, THE_CLOSING, THE_THANKS } from "./schema";

/** Leaves the campaign open or closed, as it is. */
export async function saveClosing(edit: EditedClosing, author: string): Promise<void> {
  await closings.save({ ...edit, id: THE_CLOSING }, author);
}

/** Closing again changes the words, and not the day. No setting is touched, so reopening has none to put back. */
export function closeCampaign(edit: EditedClosing, author: string): Promise<void> {
  return closings.inTurn(async () => {
    await saveClosing(edit, author);
    // A signature that is being stored holds one of these, so it is either in or refused.
    await lockUntilCommit("signing");
    await lockSignatures();
    await db().closing.updateMany({ where: { closedAt: null }, data: { closedAt: new Date() } });
  });
}

export function reopenCampaign(): Promise<void> {
  return closings.inTurn(async () => {
    await lockSignatures();
    await db().closing.updateMany({ data: { closedAt: null } });
    await countInLate();
  });
}

/** Once in the life of the site. `repeated` says that it had been sent already, and nothing more was. */
export function mailThanks(words: MailingWords, author: string): Promise<{ id: string; repeated: boolean }> {
  return closings.inTurn(async () => {
    const id = THE_THANKS;
    if (await db().mailing.count({ where: { id } })) return { id, repeated: true };
    if (!(await getClosing())) throw new Refusal(409, "closing.problems.open");
    await startMailing({ id, group: EVERYONE, words: await asTemplates(words), author, fingerprint: id });
    return { id, repeated: false };
  });
}

export const lifecycle: Lifecycle = { tables: { Closing: PERMANENT } };
