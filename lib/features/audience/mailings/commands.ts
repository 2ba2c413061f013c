import { DAY } from "@/lib/common/durations";
import { type Bilingual, LANGUAGES } from "@/lib/common/language";
import { changeSubscribers } from "@/lib/features/audience/subscribers/requests";
import { getSite } from "@/lib/features/content/site/queries";
import { db, withLock } from "@/lib/server/db";
import { digest, newId } from "@/lib/server/keys";
import { PERMANENT, type Lifecycle } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { firstTry } from "@/lib/server/submissions";
import { markMailed } from "@/lib/services/embeds/mailed";
import type { TemplateWords } from "@/lib/services/mail/letters";
import { onTheirWay, WAITING } from "@/lib/services/mail/outbox";
import { audienceOf, isOpen, lineUp } from "./audience";
import { readBounces } from "./bounces";
import { sendMailings } from "./feeder";
import { findMailing } from "./queries";
import type { Group, NewMailing } from "./schema";
import { asTemplates, templateId, templatesOf } from "./words";

interface Start {
  id: string;
  group: Group;
  words: Bilingual<TemplateWords>;
  author: string;
  fingerprint?: string;
}

/** Call it in a transaction. It makes no copy: `sendMailings` does. Says how many will get one. */
export async function startMailing({ id, group, words, author, fingerprint }: Start): Promise<number> {
  const audience = await audienceOf(group);
  const { list, chosen } = audience;
  if (!isOpen(list, await getSite("en"))) throw new Refusal(409, "mailings.off");
  await db().mailing.create({
    data: {
      ...{ id, list, author, fingerprint, group: group.kind, chosenEn: chosen.en, chosenEs: chosen.es },
      startedAt: new Date(),
    },
  });
  const queued = await lineUp(id, audience);
  const size = queued.en + queued.es;
  if (size === 0) throw new Refusal(409, "mailings.nobody");
  await db().mailing.update({ where: { id }, data: { uncopied: size } });
  await db().mailTemplate.createMany({
    data: LANGUAGES.map((lang) => ({ id: templateId(id, lang), queued: queued[lang], ...words[lang] })),
  });
  await markMailed(words.en.html + words.es.html, { isUpdate: !fingerprint });
  return size;
}

/** An update is mailed once. To answer "done" for another group would be untrue. */
export async function requireSameGroup(id: string, group: Group): Promise<void> {
  const { chosen } = await audienceOf(group);
  if (!(await db().mailing.count({ where: { id, group: group.kind, chosenEn: chosen.en } })))
    throw new Refusal(409, "mailings.otherGroup");
}

/** The same words to the same group, if they are still going or started in the last day. */
async function findTwin(fingerprint: string): Promise<{ id: string; count: number } | null> {
  const last = await db().mailing.findFirst({ where: { fingerprint }, orderBy: { number: "desc" } });
  const twin = last && (await findMailing(last.id));
  if (!twin) return null;
  const { queued, sent, waiting } = twin.progress;
  const stands = waiting > 0 || (sent > 0 && Date.now() - twin.startedAt.getTime() < DAY);
  return stands ? { id: twin.id, count: queued } : null;
}

/** Mails words that are no update. `repeated` says that they had been sent already, and nothing more was. */
export function mailGroup(
  { group, another, ...words }: NewMailing,
  author: string,
  { rowId, earlier: tried } = firstTry(),
): Promise<{ id: string; count: number; repeated: boolean }> {
  const fingerprint = digest(JSON.stringify([words, group.kind, [...new Set(group.choices)].sort()]));
  return withLock(`mailing ${fingerprint}`, async () => {
    const twin = await findTwin(fingerprint);
    if (twin) return { ...twin, repeated: true };
    // Its answer was lost, and the words were changed since. Unlike a row, a mail cannot be replaced.
    const earlier = await db().mailing.count({ where: { id: { in: [rowId, ...tried] } } });
    if (earlier && !another) throw new Refusal(409, "mailings.earlierTry", { field: "another" });
    const id = earlier ? newId() : rowId;
    const count = await startMailing({ id, group, author, fingerprint, words: await asTemplates(words) });
    return { id, count, repeated: false };
  });
}

/** For good. The few copies that are with the provider at this moment still go. */
export function endMailing(id: string): Promise<{ subject: string }> {
  return changeSubscribers(async () => {
    const mailing = await findMailing(id);
    if (!mailing) throw new Refusal(404, "mailings.gone");
    if (mailing.progress.waiting > 0) {
      await db().mailing.update({ where: { id }, data: { uncopied: 0, stoppedAt: new Date() } });
      await db().mailingBatch.deleteMany({ where: { mailingId: id } });
      const where = { OR: [WAITING, { held: true }], templateId: templatesOf(id) };
      await db().mail.deleteMany({ where: { ...where, NOT: { ...WAITING, AND: onTheirWay() } } });
      // The rest stay until the provider has answered, so that the report is true. None is tried again.
      await db().mail.updateMany({ where, data: { expiresAt: new Date() } });
    }
    return { subject: mailing.subject.es };
  });
}

/** An update's, for those who still wait. */
export async function rewordMailing(id: string, words: Bilingual<TemplateWords>): Promise<void> {
  for (const lang of LANGUAGES)
    await db().mailTemplate.updateMany({ where: { id: templateId(id, lang) }, data: words[lang] });
  if ((await findMailing(id))?.progress.waiting)
    await markMailed(words.en.html + words.es.html, { isUpdate: true });
}

export async function forgetMailing(id: string): Promise<void> {
  await db().mailing.deleteMany({ where: { id } });
  await db().mailTemplate.deleteMany({ where: { id: templatesOf(id) } });
}

export const lifecycle: Lifecycle = {
  tables: {
    Mailing: PERMANENT,
    // Only ids, which name nobody once their rows are erased.
    MailingBatch: { erase: "holds no supporter", purge: { with: "Mailing" } },
  },
  jobs: [
    { name: "send mailings", everySeconds: 5, run: sendMailings },
    { name: "read bounces", everySeconds: 5, run: readBounces },
  ],
};
