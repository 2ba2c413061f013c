import { fromNow, MINUTE } from "@/lib/common/durations";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { Refusal } from "@/lib/server/refusal";
import { passkeySite } from "./queries";

/** Long enough to fetch another phone and scan a code with it. */
export const TIMEOUT = 5 * MINUTE;

export function requirePasskeySite(headers: Headers): URL {
  const site = passkeySite();
  if (!site) throw new Refusal(409, "accounts.passkeys.notHere");
  if ((headers.get("origin") ?? site.origin) === site.origin) return site;
  throw new Refusal(409, "accounts.passkeys.elsewhere", { values: { address: env().SITE_URL } });
}

export async function credentialsOf(userId: string, host: string): Promise<{ id: string }[]> {
  const passkeys = await db().passkey.findMany({ where: { userId, host } });
  return passkeys.map(({ credentialId }) => ({ id: credentialId }));
}

/** Only the sign-in that is named can add a passkey with it. With none, it is for an existing passkey to sign. */
export async function keepChallenge(id: string, signInId: string | null): Promise<void> {
  await db().passkeyChallenge.create({ data: { id, signInId, expiresAt: fromNow(TIMEOUT) } });
}

/** Of simultaneous uses, on any servers, one is told true. */
export async function spendChallenge(id: string, signInId: string | null): Promise<boolean> {
  const where = { id, signInId, expiresAt: { gt: new Date() } };
  return (await db().passkeyChallenge.deleteMany({ where })).count > 0;
}
