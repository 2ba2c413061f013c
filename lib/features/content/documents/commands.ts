import { ago, HOUR } from "@/lib/common/durations";
import { db } from "@/lib/server/db";
import type { Lifecycle } from "@/lib/server/lifecycle";
import { documents } from "./record";
import { sample } from "./sample";

/** What a crash in mid-upload left. */
async function purgeUnfinished(): Promise<void> {
  await db().document.deleteMany({
    where: { whole: false, createdAt: { lt: ago(HOUR) } },
  });
}

export const lifecycle: Lifecycle = {
  tables: {
    Document: { erase: "holds no supporter", purge: documents.purge, sample },
    DocumentPart: { erase: "holds no supporter", purge: { with: "Document" } },
  },
  jobs: [{ name: "purge unfinished documents", everySeconds: 3600, run: purgeUnfinished }],
};
