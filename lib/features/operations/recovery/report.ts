import { z } from "zod";
import type { Lang } from "@/lib/common/language";
import { issueRescueLinkByName } from "@/lib/features/operations/accounts/reset-links";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import type { Recovery } from "@/lib/server/generated/client";
import { unseal } from "@/lib/server/sealing";
import { findAccount } from "@/lib/services/mail/account";
import type { Recovered } from "./schema";

const outcomeSchema = z.object({
  madeAt: z.string(),
  siteUrl: z.string().optional(),
  unsent: z.number(),
  lost: z.number(),
  /** Visitors had written to the new site. */
  wasInUse: z.boolean().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** What the site that came back needs, and the ways into it. */
export async function report({ outcome }: Recovery, lang: Lang, rescued?: string): Promise<Recovered> {
  const { madeAt, siteUrl, unsent, lost, wasInUse } = outcomeSchema.parse(outcome);
  const t = translator(lang);
  const { SITE_URL: here } = env();
  const mail = await findAccount();
  const needs = {
    mail: mail?.secret === null,
    noMail: !mail,
    unsent: unsent > 0,
    address: siteUrl !== undefined && siteUrl !== here,
    passkeys: (await db().passkey.count({ where: { host: { not: new URL(here).hostname } } })) > 0,
    copies: (await getOffsiteStatus()).state === "none",
    lost: lost > 0,
    calendars: (await db().followedCalendar.findMany()).some(({ sealed }) => !unseal(sealed)),
    heartbeat: (await db().heartbeat.findMany()).some(({ sealed }) => !unseal(sealed)),
    notifications: (await db().pushKeys.count()) > 0,
    visitors: wasInUse,
    formerServer: true,
    erasures: true,
  };
  const values = { unsent, lost, here, former: siteUrl ?? "" };
  const attention = (Object.keys(needs) as (keyof typeof needs)[])
    .filter((topic) => needs[topic])
    .map((topic) => ({ topic, text: t(`recovery.attention.${topic}`, values) }));
  const owners = await db().user.findMany({
    where: { role: "owner" },
    select: { id: true, username: true, email: true },
    orderBy: { createdAt: "asc" },
  });
  // Whoever could open the backup holds all that the owner's password guards.
  const owner = owners.find(({ id }) => id === rescued);
  return { done: true, madeAt, attention, owners, link: owner && (await issueRescueLinkByName(owner.email)) };
}
