import { ago, DAY, fromNow } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import type { Role } from "@/lib/common/roles";
import { fold } from "@/lib/common/text";
import { pathTo, routes } from "@/lib/i18n/routes";
import { db } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import type { User } from "@/lib/server/generated/client";
import { digest, newId, newKey } from "@/lib/server/keys";
import { type Job, PERMANENT, type Lifecycle, spellingsIn } from "@/lib/server/lifecycle";
import { hashPassword } from "@/lib/server/passwords";
import { Refusal } from "@/lib/server/refusal";
import { changeAccounts } from "./lock";
import { findUser, requireOpenInvitation } from "./queries";
import type { AccountCreation } from "./schema";

const INVITATION_MILLISECONDS = 7 * DAY;

export interface NewInvitation {
  /** An invitation to renew, whose old link then dies. */
  id?: string;
  email?: string | null;
  role: Role;
  founding?: boolean;
  name?: string;
  /** Without one, the reader's browser chooses. */
  language?: Lang;
  inviterId?: string;
}

/** Returns the link, which is the only copy of its key. */
export async function invite({ id = newId(), ...invitation }: NewInvitation): Promise<string> {
  const { email, language } = invitation;
  if (email) await requireUnusedEmail(email);
  const key = newKey();
  const data = {
    ...invitation,
    keyHash: digest(key),
    expiresAt: fromNow(INVITATION_MILLISECONDS),
  };
  await db().invitation.upsert({ where: { id }, create: { id, ...data }, update: data });
  const path = language ? pathTo("createAccount", language) : `/${routes.createAccount.folder}`;
  return absoluteUrl(`${path}?${new URLSearchParams({ id, email: email ?? "", key })}`);
}

export async function createAccount(creation: AccountCreation, language: Lang): Promise<void> {
  const { email, username, password } = creation;
  // Before the costly hash, and again under the lock, where a second use of the link has to wait.
  await requireOpenInvitation(creation);
  const passwordHash = await hashPassword(password);
  await changeAccounts(async () => {
    const { id, role } = await requireOpenInvitation(creation);
    await addUser({ email, username, passwordHash, role, language });
    await db().invitation.update({ where: { id }, data: { acceptedAt: new Date() } });
  });
}

/** Call it inside `changeAccounts`. */
export async function addUser(
  user: Pick<User, "email" | "username" | "passwordHash" | "role" | "language">,
): Promise<void> {
  const { email, username } = user;
  await requireUnusedEmail(email);
  // Either can be typed at login, so a username may not be somebody else's email address.
  if ((await findUser(username)) || (username.includes("@") && username.toLowerCase() !== email)) {
    throw new Refusal(409, "accounts.usernameTaken", { field: "username" });
  }
  await db().user.create({ data: { id: newId(), usernameKey: fold(username), ...user } });
}

async function requireUnusedEmail(email: string): Promise<void> {
  if (await db().user.findUnique({ where: { email } })) {
    throw new Refusal(409, "accounts.emailTaken", { field: "email" });
  }
}

export async function setMailLanguage(id: string, language: Lang): Promise<void> {
  await db().user.updateMany({ where: { id }, data: { language } });
}

/** An old invitation is kept for a month, so that its link can still say why it does not work. */
async function purgeAccounts(): Promise<void> {
  await db().signIn.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db().passkeyChallenge.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db().invitation.deleteMany({ where: { expiresAt: { lt: ago(30 * DAY) } } });
}

const purge: Job = { name: "purge accounts", everySeconds: 3600, run: purgeAccounts };

export const lifecycle: Lifecycle = {
  tables: {
    User: PERMANENT,
    Authenticator: PERMANENT,
    RecoveryCode: PERMANENT,
    Passkey: PERMANENT,
    PasskeyChallenge: { erase: "holds no supporter", purge },
    SignIn: { erase: "holds no supporter", purge },
    Invitation: {
      erase: async (person) => {
        await db().invitation.deleteMany({
          where: { email: await spellingsIn("Invitation", "email", person) },
        });
      },
      purge,
    },
  },
};
