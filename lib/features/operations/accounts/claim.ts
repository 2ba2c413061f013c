import type { Lang } from "@/lib/common/language";
import { env } from "@/lib/server/env";
import { digest } from "@/lib/server/keys";
import { hashPassword } from "@/lib/server/passwords";
import { requireWithinLimit } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";
import { plainCode } from "@/lib/server/setup-code";
import { addUser } from "./commands";
import { changeAccounts } from "./lock";
import { hasAccounts } from "./queries";
import type { Claim } from "./schema";

/** Refuses unless the site has a setup code and no account. */
export async function requireUnclaimed(): Promise<true> {
  if (!env().SETUP_CODE) throw new Refusal(404, "accounts.claim.noCode");
  if (await hasAccounts()) throw new Refusal(404, "accounts.claim.taken");
  return true;
}

/** By address only: a limit on all guesses would let a stranger keep the family out. */
export const codeGuesser = (address: string): string => `setup code ${address}`;

export function isSetupCode(typed: string): boolean {
  const { SETUP_CODE } = env();
  return SETUP_CODE !== undefined && digest(plainCode(typed)) === digest(plainCode(SETUP_CODE));
}

/** Makes the first account, an owner, for whoever knows SETUP_CODE. */
export async function claimSite(claim: Claim, language: Lang, address: string): Promise<void> {
  const { code, email, username, password } = claim;
  await requireWithinLimit("failedSignIn", codeGuesser(address));
  if (!isSetupCode(code)) throw new Refusal(403, "accounts.claim.wrong", { field: "code" });
  const passwordHash = await hashPassword(password);
  await changeAccounts(async () => {
    await requireUnclaimed();
    await addUser({ email, username, passwordHash, role: "owner", language });
  });
}
