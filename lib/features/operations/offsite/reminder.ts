import { getSite } from "@/lib/features/content/site/queries";
import { markMilestone } from "@/lib/features/operations/upkeep/milestones";
import { translator } from "@/lib/i18n/messages";
import { pathTo } from "@/lib/i18n/routes";
import { db, transaction } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import type { Lifecycle } from "@/lib/server/lifecycle";
import { findAccount } from "@/lib/services/mail/account";
import { queueMail } from "@/lib/services/mail/outbox";
import { getOffsiteStatus } from "./queries";

const MILLISECONDS = 30 * 86_400_000;

/** Monthly while there is no copy off the server, from a month after the first account, and as soon as copies stop. */
export async function remindOfBackup(): Promise<void> {
  const { state, copiedAt } = await getOffsiteStatus();
  if (state === "good" || state === "starting" || !(await findAccount())) return;
  const monthAgo = new Date(Date.now() - MILLISECONDS);
  if (state === "none" && !(await db().user.count({ where: { createdAt: { lte: monthAgo } } }))) return;
  await transaction(async () => {
    if (!(await markMilestone("backup reminder", Math.min(MILLISECONDS, Date.now() - +(copiedAt ?? 0)))))
      return;
    for (const { email, language } of await db().user.findMany({ where: { role: "owner" } })) {
      const [t, { name }] = [translator(language), await getSite(language)];
      const link = absoluteUrl(pathTo("adminBackup", language));
      await queueMail({
        kind: "notice",
        to: email,
        language,
        subject: t(`offsite.reminder.${state}.subject`, { name }),
        body: t(`offsite.reminder.${state}.body`, { name, link }),
        button: { url: link, label: t("offsite.reminder.open") },
        expiresAt: new Date(Date.now() + MILLISECONDS),
      });
    }
  });
}

export const lifecycle: Lifecycle = {
  jobs: [{ name: "remind of backup", everySeconds: 3600, run: remindOfBackup }],
};
