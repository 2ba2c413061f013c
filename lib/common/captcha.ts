import type { Challenge } from "altcha-lib/types";

/** What the browser needs in order to make one captcha token. */
export type CaptchaTask =
  { provider: "altcha"; challenge: Challenge } | { provider: "recaptcha"; key: string } | { provider: "off" };

export const RECAPTCHA_ACTION = "submit";
