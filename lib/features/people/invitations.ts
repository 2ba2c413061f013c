import type { Lang } from "@/lib/common/language";
import { invitationExpiry, invite, type NewInvitation } from "@/lib/features/accounts/commands";
import { getSite } from "@/lib/features/site/queries";
import { translator } from "@/lib/i18n/messages";
import type { CurrentUser } from "@/lib/server/current-user";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { mailIsSetUp, queueMail } from "@/lib/services/mail/outbox";
import { asOwner } from "./commands";
import { UNANSWERED } from "./queries";
import type { InvitationForm, LinkToSend } from "./schema";

interface Sending {
  inviter: CurrentUser;
  /** The name of the person remembered. */
  name: string;
  byMail: boolean;
}

async function send(invitation: NewInvitation & { language: Lang }, sending: Sending): Promise<LinkToSend> {
  const { inviter, name, byMail } = sending;
  const { email, role, language } = invitation;
  const link = await invite({ ...invitation, inviterId: inviter.id });
  const t = translator(language);
  const text = t("people.invitation.text", { inviter: inviter.username, name });
  if (!byMail || !email || !mailIsSetUp()) return { link, text, mailed: false };
  await queueMail({
    to: email,
    subject: t("people.invitation.mailSubject", { name }),
    body: t("people.invitation.mailBody", {
      text,
      link,
      role: t(`people.roles.${role}.name`),
      duties: t(`people.roles.${role}.duties`),
    }),
    expiresAt: invitationExpiry(),
  });
  return { link, text, mailed: true };
}

/** Replaces any earlier invitation to the address, so that revoking the one in the list is enough. */
export async function invitePerson(form: InvitationForm, inviter: CurrentUser): Promise<LinkToSend> {
  const { byMail, ...invitation } = form;
  const { name } = await getSite(form.language);
  return asOwner(inviter, async () => {
    if (form.email) await db().invitation.deleteMany({ where: { ...UNANSWERED, email: form.email } });
    return send(invitation, { inviter, name, byMail });
  });
}

export async function resendInvitation(id: string, inviter: CurrentUser, lang: Lang): Promise<LinkToSend> {
  const { name } = await getSite(lang);
  return asOwner(inviter, async () => {
    const old = await db().invitation.findFirst({ where: { ...UNANSWERED, id } });
    if (!old) throw new Refusal(404, "people.noSuchInvitation");
    const invitation = { id, email: old.email, role: old.role, language: old.language ?? lang };
    return send(invitation, { inviter, name, byMail: true });
  });
}

export function revokeInvitation(id: string, caller: CurrentUser): Promise<void> {
  return asOwner(caller, async () => {
    const { count } = await db().invitation.deleteMany({ where: { ...UNANSWERED, id } });
    if (count === 0) throw new Refusal(404, "people.noSuchInvitation");
  });
}
