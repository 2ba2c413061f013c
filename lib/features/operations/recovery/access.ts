import { codeGuesser, isSetupCode } from "@/lib/features/operations/accounts/claim";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import type { Lang } from "@/lib/common/language";
import { db } from "@/lib/server/db";
import { digest, secretDigest } from "@/lib/server/keys";
import { forgetTries, requireWithinLimit } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";
import { plainCode } from "@/lib/server/setup-code";
import { requireCaptcha } from "@/lib/services/captcha";
import { report } from "./report";
import type { Asking, Progress, Recovered } from "./schema";
import { findFinished } from "./staging";

export interface Asker {
  address: string;
  lang: Lang;
}

export const taken = (): Refusal => new Refusal(404, "recovery.taken");

/** What both endpoints declare. */
export const recovering = {
  alwaysRuns: true,
  changesSite: true,
  async openWhile(): Promise<true> {
    if ((await hasAccounts()) && !(await findFinished())) throw taken();
    return true;
  },
  /** A token that came with the right code may come again, so that one request can be repeated until it is done. */
  async captcha(token: unknown): Promise<void> {
    const passed = await db().recovery.count({ where: { passes: { has: digest(String(token)) } } });
    if (!passed) await requireCaptcha(token);
  },
} as const;

/** Whoever has one could make themselves the owner anyway. */
async function isRightCode(code: string): Promise<boolean> {
  const where = { keyHash: digest(plainCode(code)), acceptedAt: null, expiresAt: { gt: new Date() } };
  return isSetupCode(code) || (await db().invitation.count({ where: { ...where, role: "owner" } })) > 0;
}

async function noteCall(token: Asking["token"]): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "Recovery" AS old (id, "touchedAt", passes) VALUES (1, ${new Date()}, ${token ? [digest(token)] : []}::text[])
    ON CONFLICT (id) DO UPDATE
    SET "touchedAt" = excluded."touchedAt", passes = ARRAY(SELECT DISTINCT unnest(old.passes || excluded.passes))`;
}

/**
 * Takes one `step` for whoever has the code. `known` is what only the holder of the backup could send: with the code,
 * it lets the same request learn that it is done. The step that finishes stores that `proof`, and gives no progress.
 */
export async function takeStep(
  { code, token, owner }: Asking,
  known: string,
  { address, lang }: Asker,
  step: (proof: string) => Promise<Progress | undefined>,
): Promise<Progress | Recovered> {
  // Counted before the check and forgiven after it, so that simultaneous guesses count too.
  await requireWithinLimit("failedSignIn", codeGuesser(address));
  const proof = secretDigest(`recovery ${plainCode(code)} ${known}`);
  // In this order, since another call may finish between any two of them, and the invitation goes with the new site.
  const [right, closed] = [await isRightCode(code), await hasAccounts()];
  let finished = await findFinished();
  if (finished?.proof !== proof) {
    if (closed) throw taken();
    if (!right) throw new Refusal(403, "recovery.wrongCode", { field: "code" });
  }
  await forgetTries("failedSignIn", codeGuesser(address));
  await noteCall(token);
  if (finished?.proof !== proof) {
    const progress = await step(proof).catch(async (error: unknown) => {
      // Another call has finished, or the database's answer to this one was lost.
      if (!(await hasAccounts())) throw error;
    });
    if (progress) return progress;
    finished = await findFinished();
    if (finished?.proof !== proof) throw taken();
  }
  return report(finished, lang, owner);
}
