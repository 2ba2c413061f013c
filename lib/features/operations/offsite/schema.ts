import { z } from "zod";
import { parseUrl } from "@/lib/common/url";
import { text, webLink } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import type { MessageKey } from "@/lib/i18n/translator";

/** No copy is kept longer, as the privacy page promises. */
export const KEPT_MONTHS = 4;

/** How much of the recovery key the owner types back. */
export const ENDING = 8;

const unspaced = (typed: string): string => typed.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

const pasted = (shape: RegExp, key: MessageKey): z.ZodString =>
  text(300, key).overwrite(unspaced).regex(shape, problem(key));

/** Spread them into an object, and pass that through `tidyStore`. */
export const storeFields = {
  endpoint: text(300, "offsite.invalid.endpoint").overwrite(unspaced).pipe(webLink()),
  bucket: pasted(/^\w[\w.-]*$/, "offsite.invalid.bucket"),
  keyId: pasted(/^[!-~]+$/, "offsite.invalid.keyId"),
  secret: text(300, "offsite.invalid.secret"),
  region: text(60)
    .regex(/^[\w-]*$/, problem("offsite.invalid.region"))
    .nullish(),
};

/** Takes the bucket out of the endpoint, where the stores' own pages put it, and finds the region there. */
export function tidyStore<Typed extends { endpoint: string; bucket: string; region?: string | null }>(
  typed: Typed,
): Omit<Typed, "region"> & { region: string } {
  const { protocol, host = "", pathname = "" } = parseUrl(typed.endpoint) ?? {};
  const bare = host.startsWith(`${typed.bucket.toLowerCase()}.s3.`)
    ? host.slice(typed.bucket.length + 1)
    : host;
  const folders = pathname.split("/").filter(Boolean);
  if (folders[folders.length - 1] === typed.bucket) folders.pop();
  const named = host.endsWith(".r2.cloudflarestorage.com") ? "auto" : /^s3\.(\w+-[\w-]+)\./.exec(bare)?.[1];
  const endpoint = [`${protocol}//${bare}`, ...folders].join("/");
  return { ...typed, endpoint, region: typed.region || named || "us-east-1" };
}

export const storeSchema = z.object(storeFields).transform(tidyStore);

/** The key alone, however it was typed, and out of a whole sheet too. Whether it is a real one is for `keysOf`. */
function bareKey(typed: string): string {
  const letters = unspaced(typed)
    .toUpperCase()
    .replace(/\p{Pd}/gu, "");
  const [, key] = /AGESECRETKEY[1IL]([0-9A-Z]{58})/.exec(letters) ?? [];
  // The key's alphabet has no B, O, I or 1.
  const rest = (key ?? letters).replace(/B/g, "8").replace(/O/g, "0").replace(/[I1]/g, "L");
  return key ? `AGE-SECRET-KEY-1${rest}` : rest;
}

export const recoveryKeyField = text(10_000, "offsite.invalid.recoveryKey")
  .overwrite(bareKey)
  .startsWith("AGE-SECRET-KEY-1", problem("offsite.invalid.recoveryKey"));

export const proofSchema = z.object({
  ending: text(10_000, "offsite.proof.wrong").overwrite((typed) => bareKey(typed).slice(-ENDING)),
});

/** `replaces` is the `folder` of the key that the caller knows of, so that a second tap makes no second key. */
export const newKeySchema = z.object({ replaces: text(100).optional() });
