import { onVercel } from "@/lib/server/env";
import { PERMANENT, type Lifecycle } from "@/lib/server/lifecycle";
import { findAccount } from "@/lib/services/mail/account";
import { checkAddress } from "./address";
import { beat } from "./heartbeat";
import { warnOfRoom } from "./room-warning";
import { checkSender } from "./sender";
import { readOutcomes, recalling } from "./stored";

/** A proxy may still be fetching its certificate. */
const SECONDS_AFTER_START = 300;

/** Keeps the outcomes fresh that Today reads. */
export async function lookWhereDue(): Promise<void> {
  const recall = recalling(await readOutcomes(), "when due");
  await Promise.all([checkAddress(undefined, recall), checkSender(await findAccount(), recall)]);
}

export const lifecycle: Lifecycle = {
  tables: { Finding: PERMANENT, Heartbeat: PERMANENT },
  jobs: [
    {
      name: "check-up",
      everySeconds: 600,
      run: async () => (onVercel() || process.uptime() > SECONDS_AFTER_START) && lookWhereDue(),
    },
    { name: "warn of room", everySeconds: 60, run: warnOfRoom },
    { name: "heartbeat", everySeconds: 60, run: beat },
  ],
};
