import { fromNow, HOUR } from "@/lib/common/durations";
import { translator } from "@/lib/i18n/messages";
import { pathTo } from "@/lib/i18n/routes";
import { db, transaction } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import { type NewMail, queueMail } from "@/lib/services/mail/outbox";
import { countFresh, countWaiting } from "./counts";
import { THE_MODERATION } from "./lock";

/** The least time between two tellings of what waits. */
export const DIGEST_MILLISECONDS = 4 * HOUR;

/** Tells everyone with an account how much waits, if some of it is new. It quotes no post. */
export async function queueDigest(): Promise<void> {
  const moderation = await db().moderation.findUnique({ where: THE_MODERATION });
  if (
    !moderation ||
    (moderation.digestAt && moderation.digestAt.getTime() > Date.now() - DIGEST_MILLISECONDS)
  )
    return;
  const { fresh, newest: digestSerial } = await countFresh(moderation.digestSerial);
  if (digestSerial === null) return;
  await transaction(async () => {
    const readers = await db().user.findMany({ select: { email: true, language: true } });
    if (readers.length === 0) return;
    // Of several servers that got this far, one finds the row as it read it.
    const { count } = await db().moderation.updateMany({
      where: { ...THE_MODERATION, digestSerial: moderation.digestSerial },
      data: { digestAt: new Date(), digestSerial },
    });
    if (count === 0) return;
    const waiting = await countWaiting();
    const mails = readers.map(({ email, language }): NewMail => {
      const t = translator(language);
      const link = absoluteUrl(pathTo("adminModeration", language));
      return {
        ...{ kind: "confirmation", to: email, language },
        subject: t("moderation.digest.subject", { waiting }),
        body: t("moderation.digest.body", { fresh, waiting, link }),
        button: { url: link, label: t("moderation.digest.button") },
        // So that digests do not pile up while the mail service is down.
        expiresAt: fromNow(DIGEST_MILLISECONDS),
      };
    });
    await queueMail(...mails);
  });
}
