import type { Bilingual } from "@/lib/common/language";
import { requireSameGroup } from "@/lib/features/audience/mailings/commands";
import { updateMailingId } from "@/lib/features/audience/mailings/queries";
import type { Group } from "@/lib/features/audience/mailings/schema";
import { getToday } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { Update } from "@/lib/server/generated/client";
import { idFrom } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { firstTry, type Submission } from "@/lib/server/submissions";
import { alertWith, correctAlertOf, endAlertOf } from "./alert/commands";
import { startUpdateMailing } from "./mailing";
import { findUpdate, toStored } from "./queries";
import { updates } from "./record";
import type { EditedUpdate, Queued } from "./schema";
import { nameOf } from "./words";

/** For the log of changes. */
interface Done {
  id: string;
  title: string;
}

const done = (row: Update): Done => ({ id: row.id, title: nameOf(toStored(row), "es").text });

/** The tries of a post that waited on a phone. It may wait for longer than a form's key is remembered. */
export function triesOf({ account, keys }: Queued, signedIn: string): Submission {
  if (account !== signedIn) throw new Refusal(401, "updates.waiting.signIn");
  const [rowId = "", ...earlier] = keys.map((key) => idFrom(`update ${account} ${key}`));
  return { rowId, earlier, again: true, corrects: earlier.length > 0 };
}

export function saveUpdate(
  { alertUntil, ...edit }: EditedUpdate,
  author: string,
  submission = firstTry(),
): Promise<Done> {
  const { id, version, choices } = edit;
  return updates.inTurn(async () => {
    // A caller that cannot be asked must not change what was published or withdrawn behind its back.
    if (id && version !== undefined && !choices && (await updates.changedStateSince(id, version)))
      throw new Refusal(409, "editor.conflict.refusal");
    const earlier = id ? null : await updates.findEarlierTry(submission);
    if (earlier && !earlier.corrects) return done(earlier.row);

    const stored = id ? await findUpdate(id) : null;
    const whole = (name: "title" | "body"): Bilingual => ({
      en: edit[name]?.en ?? stored?.[name].en ?? "",
      es: edit[name]?.es ?? stored?.[name].es ?? "",
    });
    const day = edit.day || (stored?.day ?? (await getToday()));
    const values = { ...edit, day, title: whole("title"), body: whole("body") };
    const saved = await updates.save(values, author, submission);
    if (earlier) await endAlertOf(saved.id);
    if (alertUntil) await alertWith(toStored(saved), alertUntil, author);
    else if (stored) await correctAlertOf(stored, toStored(saved), author);
    return done(saved);
  });
}

/** Mails an update, to all subscribers unless a group is given. Asking again changes nothing. */
export function mailUpdate(id: string, version?: number, author = "", group?: Group): Promise<Done> {
  return updates.inTurn(async () => {
    const update = await updates.require(id);
    if (!update.mailedAt) {
      if (version !== undefined && version !== update.version)
        throw new Refusal(409, "updates.mailing.changed");
      await startUpdateMailing(toStored(update), author, group);
      await db().update.update({ where: { id }, data: { mailedAt: new Date() } });
    } else if (group) await requireSameGroup(updateMailingId(id), group);
    return done(update);
  });
}

export const lifecycle = updates.lifecycle();
