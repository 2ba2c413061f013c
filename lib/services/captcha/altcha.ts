import { randomInt } from "node:crypto";
import { createChallenge, verifySolution } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import type { Challenge, Payload } from "altcha-lib/types";
import { fromNow, MINUTE } from "@/lib/common/durations";
import { secretDigest } from "@/lib/server/keys";

export const CHALLENGE_MILLISECONDS = 15 * MINUTE;

function secrets(): { hmacSignatureSecret: string; hmacKeySignatureSecret: string } {
  return { hmacSignatureSecret: secretDigest("altcha"), hmacKeySignatureSecret: secretDigest("altcha key") };
}

/** The server derives one key; the browser must derive some hundreds to find it. */
export function newChallenge(counter = randomInt(200, 600)): Promise<Challenge> {
  return createChallenge({
    algorithm: "PBKDF2/SHA-256",
    cost: 2000,
    counter,
    deriveKey,
    expiresAt: fromNow(CHALLENGE_MILLISECONDS),
    ...secrets(),
  });
}

/** The challenge's nonce, if the token is the right answer to one of ours. */
export async function solvedNonce(token: string): Promise<string | null> {
  const ours = secrets();
  try {
    const { challenge, solution } = JSON.parse(Buffer.from(token, "base64").toString()) as Payload;
    const { verified } = await verifySolution({ challenge, solution, deriveKey, ...ours });
    return verified ? challenge.parameters.nonce : null;
  } catch {
    // Not a payload at all.
    return null;
  }
}
