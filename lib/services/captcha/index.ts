import type { CaptchaTask } from "@/lib/common/captcha";
import { fromNow } from "@/lib/common/durations";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { digest } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { together } from "@/lib/server/together";
import { CHALLENGE_MILLISECONDS, newChallenge, solvedNonce } from "./altcha";
import { passesRecaptcha } from "./recaptcha";

export async function newCaptchaTask(): Promise<CaptchaTask> {
  const { CAPTCHA: provider, RECAPTCHA_KEY: key = "" } = env();
  if (provider === "altcha") return { provider, challenge: await newChallenge() };
  return provider === "recaptcha" ? { provider, key } : { provider };
}

/** Verifies a token and spends it. */
export async function requireCaptcha(token: unknown): Promise<void> {
  if (env().CAPTCHA === "off") return;
  const id = typeof token === "string" && token ? await verifiedId(token) : null;
  if (!id || !(await spend(id))) throw new Refusal(400, "errors.captcha", { field: "token" });
}

async function verifiedId(token: string): Promise<string | null> {
  if (env().CAPTCHA === "altcha") return solvedNonce(token);
  return (await passesRecaptcha(token)) ? digest(token) : null;
}

/** Says of each whether this use was its first. Of several at once, the unique index lets exactly one through. */
const spend = together(async (ids: string[]) => {
  const rows = await db().$queryRaw<{ id: string }[]>`
    INSERT INTO "SpentCaptcha" (id, "expiresAt")
    SELECT id, ${fromNow(2 * CHALLENGE_MILLISECONDS)} FROM unnest(${ids}::text[]) AS id ORDER BY id
    ON CONFLICT DO NOTHING RETURNING id`;
  const unspent = new Set(rows.map(({ id }) => id));
  return ids.map((id) => unspent.delete(id));
});

export async function purgeSpentCaptchas(): Promise<void> {
  await db().spentCaptcha.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}
