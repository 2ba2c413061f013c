import { useEffect, useState } from "react";
import { api, ApiError } from "@/components/ui/api";
import type { CollectedSignature } from "@/lib/features/campaign/collecting/schema";
import { forget, keep, type Kept, listKept, readKey } from "./device";

const RETRY_MILLISECONDS = 5000;
const CHECK_MILLISECONDS = 30_000;

export interface Sending {
  /** `ended` is a key that the site no longer takes. */
  key: "good" | "ended" | "none";
  /** Whether the campaign has closed. Unknown until the site has answered. */
  over?: boolean;
  waiting: number;
  /** Those that the site would not take. They stay on the device for an editor. */
  refused: Kept[];
}

/** Only the site's own refusals have a message. Anything else may be a proxy's, or a Wi-Fi's sign-in page. */
const isRefusal = (error: unknown, ...statuses: number[]): error is ApiError =>
  error instanceof ApiError && error.message !== "" && statuses.includes(error.status);

/** A signature leaves the device only on the site's answer. The site knows a second try, from any tab, by its id. */
function newSender(show: (state: Sending) => void): { send: () => Promise<void> } {
  let [checked, ended]: (string | undefined)[] = [];
  let [busy, checkedAt] = [false, 0];
  let over: boolean | undefined;

  async function report(): Promise<void> {
    const [key, kept] = await Promise.all([readKey(), listKept()]);
    const refused = kept.filter(({ refusal }) => refusal);
    show({
      key: !key ? "none" : key === ended ? "ended" : "good",
      waiting: kept.length - refused.length,
      refused,
      over,
    });
  }

  async function sendWith(key: string): Promise<void> {
    // What was refused gets one more try each time that the page opens.
    let again = checked !== key;
    if (again || Math.abs(Date.now() - checkedAt) > CHECK_MILLISECONDS) {
      over = (await api("POST", "/api/collect/check", { key })).closed === true;
      checkedAt = Date.now();
    }
    checked = key;
    for (
      let round;
      (round = (await listKept()).filter(({ refusal }) => again || !refusal)).length > 0;
      again = false
    ) {
      for (const signature of round) {
        try {
          const { counted } = await api("POST", "/api/collect/signatures", {
            ...signature,
            key,
            sentAt: Date.now(),
          });
          if (counted === false) over = true;
          await forget(signature.id);
        } catch (error) {
          if (!isRefusal(error, 400, 409)) throw error;
          await keep({ ...signature, refusal: error.message });
        }
        await report();
      }
    }
  }

  return {
    async send() {
      await report();
      const key = await readKey();
      if (busy || !key || key === ended) return;
      busy = true;
      await sendWith(key).catch((error: unknown) => isRefusal(error, 401) && (ended = key));
      busy = false;
      await report();
    },
  };
}

interface Outbox {
  /** Unknown until the device has been read. */
  state?: Sending;
  /** Ends once the signature is safe on the device. */
  add: (signature: CollectedSignature) => Promise<void>;
  discard: (id: string) => Promise<void>;
}

/** Sends what the device holds whenever it can. */
export function useSending(): Outbox {
  const [state, setState] = useState<Sending>();
  const [sender] = useState(() => newSender(setState));
  const [send] = useState(
    () => () =>
      sender.send().catch(() => setState((last) => last ?? { key: "none", waiting: 0, refused: [] })),
  );
  useEffect(() => {
    void send();
    // A browser often calls itself online with no signal, so it says nothing when the signal returns.
    const timer = setInterval(send, RETRY_MILLISECONDS);
    addEventListener("online", send);
    return () => {
      clearInterval(timer);
      removeEventListener("online", send);
    };
  }, [send]);
  return {
    state,
    discard: (id) => forget(id).then(send),
    async add(signature) {
      await keep(signature);
      // Counted at once, so that the page never says that all are sent while this one is not.
      setState((last) => last && { ...last, waiting: last.waiting + 1 });
      void send();
    },
  };
}
