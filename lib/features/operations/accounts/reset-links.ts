import { DAY, fromNow, HOUR } from "@/lib/common/durations";
import { db } from "@/lib/server/db";
import type { User } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { findLink, issueLink, revokeLinks } from "@/lib/services/mail/links";
import { cancelMail } from "@/lib/services/mail/outbox";
import { changeAccounts } from "./lock";
import { findUser } from "./queries";

// A reset link's subject is its person's id. A rescue link, made by an owner or on the command line, also
// turns off the authenticator, and has this mark before the id.
const RESCUE = "rescue:";

export function targetOf({ subject }: { subject: string }): { userId: string; rescue: boolean } {
  return { userId: subject.replace(RESCUE, ""), rescue: subject.startsWith(RESCUE) };
}

export function issueMailedResetLink({ id: subject, email, language: lang }: User): Promise<string> {
  return issueLink("resetPassword", { subject, email, lang, expiresAt: fromNow(HOUR) });
}

/** One that still works. */
export async function hasMailedResetLink(userId: string): Promise<boolean> {
  const where = { subject: userId, purpose: "resetPassword", expiresAt: { gt: new Date() } };
  return (await db().mailedLink.count({ where })) > 0;
}

/** Replaces the person's last rescue link. Call it inside `changeAccounts`. */
export async function issueRescueLink(user: User, rescuerId: string | null): Promise<string> {
  const subject = RESCUE + user.id;
  await revokeLinks(subject);
  await db().user.update({ where: { id: user.id }, data: { rescuerId } });
  const expiresAt = fromNow(DAY);
  return issueLink("resetPassword", { subject, email: user.email, lang: user.language, expiresAt });
}

export function issueRescueLinkByName(name: string): Promise<string> {
  return changeAccounts(async () => {
    const user = await findUser(name);
    if (!user) throw new Refusal(404, "accounts.people.noSuchPerson");
    return issueRescueLink(user, null);
  });
}

export async function revokeResetLinks(userId: string): Promise<void> {
  await revokeLinks(userId, RESCUE + userId);
  await cancelMail([userId]);
}

export async function revokeRescueLinksBy(rescuerId: string): Promise<void> {
  const rescued = await db().user.findMany({ where: { rescuerId }, select: { id: true } });
  await revokeLinks(...rescued.map(({ id }) => RESCUE + id));
}

/** What the page of a reset link says. Null for a link that does not work. */
export async function describeResetLink(
  key: string,
): Promise<{ username: string; endsCodes: boolean; needsCode: boolean } | null> {
  const link = await findLink("resetPassword", key);
  if (!link) return null;
  const { userId, rescue } = targetOf(link);
  const user = await db().user.findUnique({ where: { id: userId }, include: { authenticator: true } });
  const hasCodes = user?.authenticator?.confirmed === true;
  return user && { username: user.username, endsCodes: hasCodes && rescue, needsCode: hasCodes && !rescue };
}
