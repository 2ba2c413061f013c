import type { Lang } from "@/lib/common/language";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { inBatches } from "@/lib/server/download";
import { absoluteUrl } from "@/lib/server/env";
import type { Subscriber } from "@/lib/server/generated/client";
import { digest, newKey } from "@/lib/server/keys";
import { queueMail } from "@/lib/services/mail/outbox";
import { lockSubscribers } from "./commands";
import { CONFIRMED } from "./queries";
import { UNSUBSCRIBE_ENDPOINT } from "./schema";

/**
 * Queues a circular for every subscriber of a language, and returns how many. Each copy has its own key to
 * leave by, which never expires and owes nothing to AUTH_SECRET. Call it in a transaction.
 */
export async function queueCopies(circularId: string, language: Lang): Promise<number> {
  await lockSubscribers();
  const { name, url } = await getSite(language);
  const t = translator(language);
  const batches = inBatches<Subscriber>((page) =>
    db().subscriber.findMany({ ...page, where: { ...page.where, ...CONFIRMED, language } }),
  );
  let queued = 0;
  for await (const subscribers of batches) {
    const readers = subscribers.map(({ id, email }) => ({ id, email, key: newKey() }));
    await db().mailedLink.createMany({
      data: readers.map(({ id, email, key }) => ({
        keyHash: digest(key),
        purpose: "unsubscribe",
        subject: id,
        email,
      })),
    });
    await queueMail(
      ...readers.map(({ id, email, key }) => ({
        to: email,
        subject: "",
        body: t("updates.mail.foot", { name, link: `${url("unsubscribe")}?key=${key}` }),
        unsubscribeUrl: absoluteUrl(`${UNSUBSCRIBE_ENDPOINT}?key=${key}`),
        about: id,
        circularId,
      })),
    );
    queued += readers.length;
  }
  return queued;
}
