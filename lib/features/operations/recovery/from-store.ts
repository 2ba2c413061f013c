import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import type { BackupFile } from "@/lib/features/operations/backup/backup-file";
import { cutOff, damaged, missing, UnusableBackup } from "@/lib/features/operations/backup/faults";
import { type Manifest, sha256 } from "@/lib/features/operations/backup/format";
import { isEncrypted, joined } from "@/lib/features/operations/backup/source";
import { adoptRecovery } from "@/lib/features/operations/offsite/commands";
import {
  type Copy,
  fileKey,
  folderOf,
  type Keys,
  keysOf,
  listCopies,
  rivalCopies,
} from "@/lib/features/operations/offsite/layout";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { decrypted } from "@/lib/services/age";
import { ObjectStore } from "@/lib/services/object-store";
import { StoreFailure } from "@/lib/services/object-store/failure";
import { type Asker, takeStep } from "./access";
import { finish, openArrived } from "./finish";
import type { Alternatives, Progress, Recovered, Rivals, StoreRequest } from "./schema";
import { countPieces, LOST, stage, Staged, unstage } from "./staging";

/** A call fetches for this long, and at least once. */
const BUDGET_MILLISECONDS = 5000;
const AT_ONCE = 4;

/** The checksums of the binary values that lie beside the copy. */
async function filesOf(backup: BackupFile, { tables }: Manifest): Promise<Set<string>> {
  const files = new Set<string>();
  for (const table of tables.filter(({ binary }) => binary?.length)) {
    const places = (table.binary ?? []).map((name) => table.columns.indexOf(name));
    for await (const rows of backup.rows(table))
      for (const cell of rows.flatMap((row) => places.map((place) => row[place])))
        if (cell && !backup.holds(cell)) files.add(cell);
  }
  return files;
}

/** One call's work on one copy. */
class Fetching {
  /** Whether what stopped it was only a picture or a document. */
  fileAtFault = false;
  private readonly end = Date.now() + BUDGET_MILLISECONDS;

  constructor(
    private readonly request: StoreRequest,
    private readonly store: ObjectStore,
    private readonly keys: Keys,
    private readonly copy: Copy,
  ) {}

  /** Says whether all of it has arrived. It stays encrypted. */
  private async fetchCopy(): Promise<boolean> {
    const { key, size } = this.copy;
    let place = await countPieces(key);
    if (place * PIECE_BYTES >= size) return true;
    let rest = Buffer.alloc(0);
    for await (const chunk of this.store.get(key, place * PIECE_BYTES)) {
      for (
        rest = Buffer.concat([rest, chunk]);
        rest.length >= PIECE_BYTES;
        rest = rest.subarray(PIECE_BYTES)
      ) {
        await stage(key, place++, rest.subarray(0, PIECE_BYTES));
        if (Date.now() > this.end) return false;
      }
    }
    if (place * PIECE_BYTES + rest.length !== size) throw cutOff();
    await stage(key, place, rest);
    return true;
  }

  private async fetchFile(checksum: string): Promise<void> {
    const sealed = await joined(this.store.get(fileKey(this.keys, checksum))).catch((error: unknown) => {
      if (!(error instanceof StoreFailure && error.why === "missing")) throw error;
    });
    const bytes =
      sealed && (await joined(decrypted(sealed, this.request.recoveryKey)).catch(() => undefined));
    if (bytes && sha256(bytes) === checksum) return stage(checksum, 0, bytes);
    if (this.request.withoutDamagedFiles) return stage(checksum, LOST, Buffer.alloc(0));
    this.fileAtFault = true;
    throw sealed ? damaged("a file does not match its checksum") : missing("a file");
  }

  async step(proof: string): Promise<Progress | undefined> {
    const { recoveryKey, withoutDamagedFiles } = this.request;
    const { key: name, size, madeAt } = this.copy;
    if (!(await this.fetchCopy())) return { done: false, share: 0 };
    // Whoever can write to the store could make a plain one.
    if (!(await isEncrypted(new Staged().file(name, size)))) throw damaged("it is not encrypted");
    const arrived = { name, size, key: recoveryKey };
    const files = await filesOf(...(await openArrived(arrived)));
    const all = files.size;
    const where = { place: { in: withoutDamagedFiles ? [0, LOST] : [0] } };
    for (const piece of await db().recoveryPiece.findMany({ where, select: { name: true } }))
      files.delete(piece.name);
    const waiting = [...files];
    while (waiting.length > 0) {
      const tries = await Promise.allSettled(waiting.splice(0, AT_ONCE).map((file) => this.fetchFile(file)));
      for (const tried of tries) if (tried.status === "rejected") throw tried.reason;
      if (Date.now() > this.end) return { done: false, share: 1 - waiting.length / all };
    }
    return finish(arrived, proof, () => adoptRecovery(recoveryKey, { access: this.request, madeAt }));
  }
}

const dateOf = ({ madeAt }: Copy): string => madeAt.toISOString();

async function noCopy(store: ObjectStore): Promise<Refusal> {
  const { done: empty } = await store.list("presente-").next();
  return empty
    ? new Refusal(400, "recovery.noCopies", { field: "bucket" })
    : new Refusal(400, "recovery.otherKey", { field: "recoveryKey" });
}

/** Takes the newest copy of the site that was used last, unless the request names another. It never turns to an older one by itself. */
export function recoverFromStore(request: StoreRequest, asker: Asker): Promise<Progress | Recovered> {
  return takeStep(request, request.recoveryKey, asker, async (proof) => {
    const [keys, store] = [await keysOf(request.recoveryKey), new ObjectStore(request)];
    const copies = await listCopies(store, folderOf(keys));
    if (copies.length === 0) throw await noCopy(store);
    const rivals = rivalCopies(copies);
    if (request.askWhich && !request.copy && rivals.some(({ usedAt }) => usedAt !== rivals[0]?.usedAt)) {
      const sites = rivals.map((each) => ({
        copy: dateOf(each),
        usedAt: new Date(each.usedAt).toISOString(),
      }));
      const toConfirm: Rivals = { confirm: "site", sites };
      throw new Refusal(409, "recovery.rivals", { toConfirm });
    }
    const copy = request.copy ? copies.find((each) => dateOf(each) === request.copy) : rivals[0];
    if (!copy) throw new Refusal(400, "recovery.copyGone");
    const fetching = new Fetching(request, store, keys, copy);
    return fetching.step(proof).catch(async (error: unknown) => {
      if (!(error instanceof UnusableBackup)) throw error;
      // So that a copy which is put right in the store is fetched anew.
      await unstage(copy.key);
      const { fileAtFault } = fetching;
      const toConfirm: Alternatives = {
        confirm: "copy",
        copy: dateOf(copy),
        older: copies
          .slice(copies.indexOf(copy) + 1)
          .filter(({ writer, madeAt }) => writer === copy.writer || +madeAt < copy.writer)
          .map(dateOf),
        withoutDamagedFiles: fileAtFault,
      };
      // The key has found its folder, so a copy there that it cannot open is damaged.
      const fault = error.fault === "newer" || error.fault === "incomplete" ? error.fault : "damaged";
      throw new Refusal(409, `recovery.refused.${fileAtFault ? "file" : fault}`, { toConfirm });
    });
  });
}
