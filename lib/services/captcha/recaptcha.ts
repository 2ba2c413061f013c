import { z } from "zod";
import { RECAPTCHA_ACTION } from "@/lib/common/captcha";
import { env } from "@/lib/server/env";
import { log, logError } from "@/lib/server/log";
import { Refusal } from "@/lib/server/refusal";

const LEAST_SCORE = 0.5;

const verdict = z.looseObject({
  success: z.boolean(),
  score: z.number().default(0),
  action: z.string().optional(),
  hostname: z.string().optional(),
});

export async function passesRecaptcha(token: string): Promise<boolean> {
  const answer = await askGoogle(token);
  // Past the free quota Google passes everyone. Refusing would silence every supporter on the busiest day,
  // and rate limits and moderation still stand, so the post goes through and the log says why.
  if (/quota/i.test(JSON.stringify(answer))) log("warn", "reCAPTCHA is over its quota; use CAPTCHA=altcha");
  return (
    answer.success &&
    answer.score >= LEAST_SCORE &&
    answer.action === RECAPTCHA_ACTION &&
    answer.hostname === new URL(env().SITE_URL).hostname
  );
}

async function askGoogle(token: string): Promise<z.infer<typeof verdict>> {
  const { RECAPTCHA_VERIFY_URL, RECAPTCHA_SECRET = "" } = env();
  try {
    const response = await fetch(RECAPTCHA_VERIFY_URL, {
      method: "POST",
      body: new URLSearchParams({ secret: RECAPTCHA_SECRET, response: token }),
      signal: AbortSignal.timeout(8000),
    });
    return verdict.parse(await response.json());
  } catch (error) {
    logError("reCAPTCHA did not answer", error);
    throw new Refusal(503, "errors.unavailable");
  }
}
