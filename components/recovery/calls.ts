import { captchaToken } from "@/components/forms/captcha";
import { multipart } from "@/components/forms/multipart";
import { api, ApiError, isOffline } from "@/components/ui/api";
import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import type { Progress, Recovered, RecoveryForm } from "@/lib/features/operations/recovery/schema";

const PAUSE_MILLISECONDS = 3000;
const SILENT_TRIES = 60;

export interface Choice {
  copy?: string;
  withoutDamagedFiles?: boolean;
  owner?: string;
}

/** The site has long been silent, so nobody knows how far it got. */
export class NoWord extends Error {}

function call(
  form: RecoveryForm,
  more: Choice & { token: string },
  last?: Progress,
): Promise<Progress | Recovered> {
  if (form.from === "store") return api("POST", "/api/auth/recover", { ...form, ...more, askWhich: true });
  const { file, code, recoveryKey } = form;
  const { upload = "", place = 0 } = last ?? {};
  const piece = new File([file.slice(place * PIECE_BYTES, (place + 1) * PIECE_BYTES)], "piece");
  const fields = { ...more, code, recoveryKey, upload, place: `${place}`, size: `${file.size}`, file: piece };
  return api("POST", "/api/auth/recover/file", multipart(fields));
}

/** Calls until it is done. A long last step or a restart leaves calls unanswered, which is no failure. */
export async function recover(
  form: RecoveryForm,
  choice: Choice,
  onProgress: (share: number, silent: boolean) => void = () => undefined,
): Promise<Recovered> {
  let token: string | undefined;
  let last: Progress | undefined;
  for (let patience = SILENT_TRIES; patience > 0;) {
    const reused = token !== undefined;
    try {
      token ??= await captchaToken();
      const answer = await call(form, { ...choice, token }, last);
      if (answer.done) return answer;
      [last, patience] = [answer, SILENT_TRIES];
      onProgress(answer.share, false);
    } catch (error) {
      const refusal = error instanceof ApiError ? error : undefined;
      // It was spent on a call that got no further.
      if (reused && refusal?.fields.token) token = undefined;
      else if (!isOffline(error) && (!refusal || refusal.status < 500 || refusal.noRoom)) throw error;
      // The site's own fault is unlikely to pass.
      patience -= refusal?.status === 500 ? SILENT_TRIES / 3 : 1;
      onProgress(last?.share ?? 0, true);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    }
  }
  throw new NoWord();
}
