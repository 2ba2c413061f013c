import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import { zipIn } from "@/lib/features/operations/backup/backup-file";
import { UnusableBackup } from "@/lib/features/operations/backup/faults";
import { sha256 } from "@/lib/features/operations/backup/format";
import { inBlocks } from "@/lib/features/operations/backup/source";
import { adoptRecovery } from "@/lib/features/operations/offsite/commands";
import { keysOf } from "@/lib/features/operations/offsite/layout";
import { Refusal } from "@/lib/server/refusal";
import { type Asker, takeStep } from "./access";
import { finish } from "./finish";
import type { FileRequest, Progress, Recovered } from "./schema";
import { countPieces, stage, unstage } from "./staging";

/** A file is known by its size and first piece, so choosing it again goes on where it stopped. */
export async function recoverFromFile(request: FileRequest, asker: Asker): Promise<Progress | Recovered> {
  const { size, place = 0, recoveryKey: key } = request;
  const bytes = Buffer.from(await request.file.arrayBuffer());
  if (bytes.length !== Math.min(PIECE_BYTES, size - place * PIECE_BYTES))
    throw new Refusal(400, "errors.cutOff");
  const upload = place === 0 ? sha256(bytes) : (request.upload ?? "");
  const name = `${upload} ${size}`;

  async function step(proof: string): Promise<Progress | undefined> {
    if (place === 0) {
      // A wrong key or a wrong file is refused before the rest is sent.
      if (key) await keysOf(key);
      await zipIn(
        inBlocks(size, PIECE_BYTES, () => Promise.resolve(bytes)),
        key,
      );
    }
    let next = await countPieces(name);
    if (place === next) await stage(name, next++, bytes);
    const pieces = Math.ceil(size / PIECE_BYTES);
    if (next < pieces) return { done: false, share: (next + 1) / pieces, upload, place: next };
    return finish({ name, size, key }, proof, async () => {
      if (key) await adoptRecovery(key);
    });
  }

  return takeStep(request, `${name} ${key ?? ""}`, asker, (proof) =>
    step(proof).catch(async (error: unknown) => {
      if (!(error instanceof UnusableBackup)) throw error;
      const ofKey = error.fault === "needsKey" || error.fault === "wrongKey";
      if (!ofKey) await unstage(name);
      throw new Refusal(400, `recovery.refused.${error.fault}`, { field: ofKey ? "recoveryKey" : "file" });
    }),
  );
}
