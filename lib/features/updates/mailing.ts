import { formatDay } from "@/lib/common/dates";
import { type Lang, LANGUAGES } from "@/lib/common/language";
import { getSite } from "@/lib/features/site/queries";
import { queueCopies } from "@/lib/features/subscribers/copies";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { Refusal } from "@/lib/server/refusal";
import { hasRoomForCircular } from "@/lib/services/mail/pacing";
import { asPlainText } from "./plain-text";
import { toShown } from "./queries";
import type { MailingProgress, StoredUpdate } from "./schema";

// A statement's mailing is one circular for each language.
const circularId = (id: string, lang: Lang): string => `update:${id}:${lang}`;
const circularsOf = (id: string): { in: string[] } => ({ in: LANGUAGES.map((lang) => circularId(id, lang)) });
const waitingCopiesOf = (id: string): { circularId: { in: string[] }; nextAttemptAt: { not: null } } => ({
  circularId: circularsOf(id),
  nextAttemptAt: { not: null },
});

async function wordsOf(update: StoredUpdate, lang: Lang): Promise<{ subject: string; body: string }> {
  const site = await getSite(lang);
  const { id, day, title, body } = toShown(update, lang);
  const parts = [
    `${title.text}\n${formatDay(day, lang)}`,
    asPlainText(body.text, env().SITE_URL),
    translator(lang)("updates.mail.readOnSite", { link: site.url("update", id) }),
  ];
  return { subject: `${title.text} · ${site.name}`, body: parts.join("\n\n") };
}

/** Call it in a transaction that holds the statement's lock. */
export async function startMailing(update: StoredUpdate): Promise<void> {
  if (!(await getSite("en")).has("mailing")) throw new Refusal(409, "updates.mailing.off");
  if (!update.published) throw new Refusal(409, "updates.mailing.publishFirst");
  let copies = 0;
  for (const lang of LANGUAGES) {
    const id = circularId(update.id, lang);
    await db().circular.create({ data: { id, ...(await wordsOf(update, lang)) } });
    const queued = await queueCopies(id, lang);
    await db().circular.update({ where: { id }, data: { queued } });
    copies += queued;
  }
  if (copies === 0) throw new Refusal(409, "updates.mailing.nobody");
}

/** A mailing can take days. A correction reaches those who still wait, and taking the statement down ends it. */
export async function followStatement(update: StoredUpdate): Promise<void> {
  if (!update.published) await db().mail.deleteMany({ where: waitingCopiesOf(update.id) });
  for (const lang of LANGUAGES) {
    await db().circular.update({
      where: { id: circularId(update.id, lang) },
      data: await wordsOf(update, lang),
    });
  }
}

export async function forgetMailing(id: string): Promise<void> {
  // What was sent must go on counting against the daily limit.
  await db().mail.updateMany({
    where: { circularId: circularsOf(id), nextAttemptAt: null },
    data: { circularId: null },
  });
  await db().circular.deleteMany({ where: { id: circularsOf(id) } });
}

export async function getMailingProgress(id: string): Promise<MailingProgress> {
  const [{ _sum: tallies }, waiting, hasRoom] = await Promise.all([
    db().circular.aggregate({ where: { id: circularsOf(id) }, _sum: { queued: true, sent: true } }),
    db().mail.count({ where: waitingCopiesOf(id) }),
    hasRoomForCircular(),
  ]);
  return { queued: tallies.queued ?? 0, sent: tallies.sent ?? 0, waiting, held: waiting > 0 && !hasRoom };
}
