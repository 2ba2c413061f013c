import { fromNow } from "@/lib/common/durations";
import type { CurrentUser } from "@/lib/server/current-user";
import { db } from "@/lib/server/db";
import { newKey } from "@/lib/server/keys";
import { deviceName, SIGN_IN_LIFE } from "@/lib/server/renewal";
import { changeAccountsAs } from "./lock";
import { type Device, OTHER_DEVICES } from "./schema";

const LISTED = 20;

/** Returns its id, for `setSignInCookies`. Call it inside `changeAccounts`. */
export async function addSignIn(userId: string, headers: Headers, passkeyId?: string): Promise<string> {
  const device = deviceName(headers);
  const times = { provedAt: new Date(), expiresAt: fromNow(SIGN_IN_LIFE) };
  return (await db().signIn.create({ data: { id: newKey(), userId, device, passkeyId, ...times } })).id;
}

/** The caller's own first, then those used last. */
export async function listDevices(caller: CurrentUser): Promise<{ devices: Device[]; moreDevices: number }> {
  const where = { userId: caller.id, id: { not: caller.signInId }, expiresAt: { gt: new Date() } };
  const own = await db().signIn.findMany({ where: { id: caller.signInId } });
  const others = await db().signIn.findMany({ where, orderBy: { expiresAt: "desc" }, take: LISTED });
  return {
    devices: [...own, ...others].map(({ id, device, expiresAt }) => ({
      id,
      device,
      usedAt: new Date(expiresAt.getTime() - SIGN_IN_LIFE),
      current: id === caller.signInId,
    })),
    moreDevices: (await db().signIn.count({ where })) - others.length,
  };
}

export async function endDevice(id: string, caller: CurrentUser): Promise<void> {
  const where = { userId: caller.id, id: id === OTHER_DEVICES ? { not: caller.signInId } : id };
  await changeAccountsAs(caller, () => db().signIn.deleteMany({ where }));
}
