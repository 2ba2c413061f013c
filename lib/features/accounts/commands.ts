import type { Lang } from "@/lib/common/language";
import type { Role } from "@/lib/common/roles";
import { fold } from "@/lib/common/text";
import { routes } from "@/lib/i18n/routes";
import { db, lockUntilCommit, transaction } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import { digest, newId, newKey } from "@/lib/server/keys";
import { hashPassword } from "@/lib/server/passwords";
import { Refusal } from "@/lib/server/refusal";
import { findUser, requireOpenInvitation } from "./queries";
import type { AccountCreation } from "./schema";

const INVITATION_MILLISECONDS = 7 * 86_400_000;

interface NewInvitation {
  email?: string;
  role: Role;
  founding?: boolean;
}

/** Returns the link, which is the only copy of its key. It has no language: the reader's browser chooses. */
export async function invite({ email, role, founding }: NewInvitation): Promise<string> {
  if (email) await requireUnusedEmail(email);
  const [id, key] = [newId(), newKey()];
  const expiresAt = new Date(Date.now() + INVITATION_MILLISECONDS);
  await db().invitation.create({ data: { id, email, role, founding, keyHash: digest(key), expiresAt } });
  return absoluteUrl(
    `/${routes.createAccount.folder}?${new URLSearchParams({ id, email: email ?? "", key })}`,
  );
}

export async function createAccount(creation: AccountCreation, language: Lang): Promise<void> {
  const { email, username, password } = creation;
  // Before the costly hash, and again under the lock, where a second use of the link has to wait.
  await requireOpenInvitation(creation);
  const passwordHash = await hashPassword(password);
  await transaction(async () => {
    await lockUntilCommit("accounts");
    const { id, role } = await requireOpenInvitation(creation);
    await requireUnusedEmail(email);
    // Either can be typed at login, so a username may not be somebody else's email address.
    if ((await findUser(username)) || (username.includes("@") && username.toLowerCase() !== email)) {
      throw new Refusal(409, "accounts.usernameTaken", { field: "username" });
    }
    await db().user.create({
      data: { id: newId(), username, usernameKey: fold(username), email, passwordHash, role, language },
    });
    await db().invitation.update({ where: { id }, data: { acceptedAt: new Date() } });
  });
}

async function requireUnusedEmail(email: string): Promise<void> {
  if (await db().user.findUnique({ where: { email } })) {
    throw new Refusal(409, "accounts.emailTaken", { field: "email" });
  }
}

/** An old invitation is kept for a month, so that its link can still say why it does not work. */
export async function purgeAccounts(): Promise<void> {
  await db().signIn.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db().invitation.deleteMany({ where: { expiresAt: { lt: new Date(Date.now() - 30 * 86_400_000) } } });
}
