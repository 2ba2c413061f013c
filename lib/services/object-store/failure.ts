import { Refusal } from "@/lib/server/refusal";
import { PrivateAddressError } from "@/lib/services/outside-pages/public-address";

/** Each cause, with the field to correct. */
const FIELDS = {
  private: "endpoint",
  plain: "endpoint",
  unreachable: "endpoint",
  notAStore: "endpoint",
  bucket: "bucket",
  notFound: undefined,
  keyId: "keyId",
  secret: "secret",
  region: undefined,
  denied: undefined,
  clock: undefined,
  full: undefined,
  silent: undefined,
  busy: undefined,
  missing: undefined,
  altered: undefined,
  sealed: undefined,
};

export type Cause = keyof typeof FIELDS;

/** Its message names the remedy. */
export class StoreFailure extends Refusal {
  constructor(readonly why: Cause) {
    super(400, `offsite.failure.${why}`, { field: FIELDS[why] });
  }
}

/** By the code and the message of the store's error, on which no two stores agree. */
const SIGNS: [RegExp, Cause][] = [
  [/quota|cap.?exceeded|storage.?full|insufficient.?storage|no space left|EntityTooLarge/i, "full"],
  [/NoSuchBucket|InvalidBucketName/, "bucket"],
  [/NoSuchKey/, "missing"],
  [/InvalidAccessKeyId|access key has length|>Unauthorized</i, "keyId"],
  [/SignatureDoesNotMatch/, "secret"],
  [/RequestTimeTooSkewed/, "clock"],
  [/AuthorizationHeaderMalformed|InvalidRegion|PermanentRedirect/, "region"],
  [/BadDigest|SHA256Mismatch/, "altered"],
];

export function causeOfAnswer(status: number, text: string, ofObject: boolean): Cause {
  const named = text.includes("<Error") && SIGNS.find(([sign]) => sign.test(text));
  if (named) return named[1];
  if (status === 507) return "full";
  if (status === 404) return ofObject ? "missing" : "notFound";
  if (status === 401 || status === 403) return "denied";
  return status >= 500 || status === 429 || status === 408 ? "busy" : "notAStore";
}

export function failureOf(error: unknown): StoreFailure {
  if (error instanceof StoreFailure) return error;
  if (error instanceof PrivateAddressError || error instanceof Refusal) return new StoreFailure("private");
  return new StoreFailure(/Timeout|Abort/.test((error as Error).name) ? "silent" : "unreachable");
}
