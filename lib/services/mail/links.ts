import type { Lang } from "@/lib/common/language";
import { pathTo, type RouteName } from "@/lib/i18n/routes";
import { db } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import type { MailedLink } from "@/lib/server/generated/client";
import { digest, newKey } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";

// The one mechanism for links that act. A link's purpose is the page that it opens. Mail scanners open links
// too, so that page only shows a button, and the button posts the key.

interface NewLink {
  subject: string;
  email: string;
  lang: Lang;
  expiresAt?: Date;
}

/** Returns the address, which is the only copy of the key. */
export async function issueLink(page: RouteName, { lang, ...link }: NewLink): Promise<string> {
  const key = newKey();
  await db().mailedLink.create({ data: { keyHash: digest(key), purpose: page, ...link } });
  return absoluteUrl(`${pathTo(page, lang)}?key=${key}`);
}

/** Null when the key is unknown, spent, expired or for another page. */
export async function findLink(page: RouteName, key: string): Promise<MailedLink | null> {
  const link = await db().mailedLink.findUnique({ where: { keyHash: digest(key), purpose: page } });
  return link && (!link.expiresAt || link.expiresAt > new Date()) ? link : null;
}

export async function requireLink(page: RouteName, key: string): Promise<MailedLink> {
  const link = await findLink(page, key);
  if (!link) throw new Refusal(404, "mail.link.dead", { field: "key" });
  return link;
}

/** Uses a link up. Call it in the transaction that acts; of simultaneous uses, one succeeds. */
export async function spendLink(page: RouteName, key: string): Promise<MailedLink> {
  const link = await requireLink(page, key);
  const { count } = await db().mailedLink.deleteMany({ where: { keyHash: link.keyHash } });
  if (count === 0) throw new Refusal(404, "mail.link.dead", { field: "key" });
  return link;
}

/** Voids every link to these rows. */
export async function revokeLinks(...subjects: string[]): Promise<void> {
  await db().mailedLink.deleteMany({ where: { subject: { in: subjects } } });
}

export async function purgeLinks(): Promise<void> {
  await db().mailedLink.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}
