import type { Role } from "@/lib/common/roles";
import { db } from "./db";
import { signInIdIn } from "./sign-in-token";

export interface CurrentUser {
  id: string;
  username: string;
  role: Role;
  signInId: string;
}

/** Asks the database each time, so that a logout or a change of role counts at once. */
export async function currentUser(headers: Headers): Promise<CurrentUser | null> {
  const signInId = await signInIdIn(headers);
  if (!signInId) return null;
  const user = await db().user.findFirst({
    where: { signIns: { some: { id: signInId, expiresAt: { gt: new Date() } } } },
    select: { id: true, username: true, role: true },
  });
  return user && { ...user, signInId };
}
