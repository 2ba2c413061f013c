import { setTimeout as sleep } from "node:timers/promises";
import { db, pool } from "@/lib/server/db";
import { onVercel } from "@/lib/server/env";
import type { OffsiteStore, Prisma } from "@/lib/server/generated/client";
import type { Lifecycle } from "@/lib/server/lifecycle";
import { log, logError } from "@/lib/server/log";
import { Refusal } from "@/lib/server/refusal";
import { unseal } from "@/lib/server/sealing";
import { ObjectStore } from "@/lib/services/object-store";
import { StoreFailure } from "@/lib/services/object-store/failure";
import { sendRows } from "./copy";
import { listAllValues, readBackShare, sendFiles } from "./files";
import { copyKey, fileKey, folderOf, type Keys, listCopies, rivalCopies } from "./layout";
import { writeList } from "./lists";
import { emptyFormerFolders, prune } from "./prune";
import { ONLY, whenLastUsed } from "./queries";

const [MINUTE, HOUR] = [60_000, 3_600_000];
/** Well within a proxy's and the browser's patience. */
const STEP_MILLISECONDS = 15_000;
/** A server that has not renewed its turn for this long has died. */
const TURN_MILLISECONDS = 20_000;

/** Either side of now, so that a day when the clock was wrong does not put off all others. */
function notWithin(
  column: "busyAt" | "copiedAt" | "failedAt",
  milliseconds: number,
): Prisma.OffsiteStoreWhereInput {
  const [lt, gt] = [new Date(Date.now() - milliseconds), new Date(Date.now() + milliseconds)];
  return { OR: [null, { lt }, { gt }].map((when) => ({ [column]: when })) };
}

/** Says whether the copy is made. Whatever happens, earlier copies stay whole. */
async function sendCopy(store: ObjectStore, key: Keys, row: OffsiteStore, until: number): Promise<boolean> {
  const checksums = await sendFiles(store, key, until);
  if (!checksums) return false;
  const needed = new Set(Array.from(checksums.values(), (checksum) => fileKey(key, checksum)));
  // A restore applies every migration anew.
  const [built] = await db().$queryRaw<{ at: Date }[]>`SELECT min(started_at) AS at FROM _prisma_migrations`;
  const writer = Math.max(+row.connectedAt, +(built?.at ?? 0));
  const copies = await listCopies(store, folderOf(key));
  const since = Math.max(writer, +(row.copiedAt ?? 0));
  const shared = copies.some((copy) => copy.writer !== writer && +copy.madeAt > since);
  const usedAt = Math.max(await whenLastUsed(), copies.find((copy) => copy.writer === writer)?.usedAt ?? 0);
  const stamp = { madeAt: new Date(), writer, usedAt };
  const name = copyKey(key, stamp);
  await sendRows(store, key, name, checksums);
  await writeList(store, key, name, needed);
  const [best = stamp] = rivalCopies([stamp, ...copies]);
  const rivalUsedAt = best === stamp ? null : new Date(best.usedAt);
  const data = { copiedAt: stamp.madeAt, shared, rivalUsedAt, failure: null, failedAt: null };
  const { count } = await db().offsiteStore.updateMany({ where: { connectedAt: row.connectedAt }, data });
  // The store or the key was changed meanwhile.
  return count > 0;
}

async function goOn(row: OffsiteStore, until: number, tidyFor: number): Promise<boolean> {
  const [secret, key] = [unseal(row.sealed), await db().recoveryKey.findUniqueOrThrow({ where: ONLY })];
  if (secret === null) throw new StoreFailure("sealed");
  const store = new ObjectStore({ ...row, secret });
  const untidy = (error: unknown): void => logError("old offsite copies not removed", error);
  const made = await sendCopy(store, key, row, until).catch(async (error: unknown) => {
    // Copies whose time is up would otherwise keep it full for good.
    if (error instanceof StoreFailure && error.why === "full")
      await prune(store, key, Date.now() + tidyFor).catch(untidy);
    throw error;
  });
  if (!made) return false;
  log("info", "offsite copy made");
  await prune(store, key, Date.now() + tidyFor)
    .then(() => emptyFormerFolders(store, key, Date.now() + tidyFor))
    .catch(untidy);
  await readBackShare(store, key, row.copiedAt, Date.now() + tidyFor);
  return true;
}

/** One step, if this server gets the turn. Null if it does not. */
async function step(
  when: Prisma.OffsiteStoreWhereInput,
  until: number,
  tidyFor: number,
): Promise<boolean | null> {
  const [row] = await db().offsiteStore.updateManyAndReturn({ where: when, data: { busyAt: new Date() } });
  if (!row) return null;
  const mark = (busyAt: Date | null): Promise<unknown> =>
    db()
      .offsiteStore.updateMany({ where: { busyAt: { not: null } }, data: { busyAt } })
      .catch(() => undefined);
  const renewal = setInterval(() => void mark(new Date()), TURN_MILLISECONDS / 4);
  try {
    return await goOn(row, until, tidyFor);
  } catch (error) {
    const failure = error instanceof StoreFailure ? error.why : "site";
    if (pool().ending) return false;
    logError("offsite copy failed", error, { failure });
    await db().offsiteStore.updateMany({
      where: { sealed: row.sealed },
      data: { failure, failedAt: new Date() },
    });
    throw new Refusal(400, `offsite.failure.${failure}`);
  } finally {
    clearInterval(renewal);
    await mark(null);
  }
}

/** Makes a copy now. Until it is done, it counts the site's files, and the same call goes on. */
export async function runCopy(
  milliseconds = STEP_MILLISECONDS,
): Promise<{ done: true } | { done: false; sent: number; total: number }> {
  const until = Date.now() + milliseconds;
  for (;;) {
    if (!(await db().offsiteStore.count())) throw new Refusal(409, "offsite.notConnected");
    const done = await step(notWithin("busyAt", TURN_MILLISECONDS), until, STEP_MILLISECONDS / 2);
    if (done) return { done };
    if (Date.now() > until) break;
    await sleep(250);
  }
  const total = (await listAllValues()).length;
  return { done: false, sent: Math.min(total, await db().offsiteFile.count()), total };
}

/** Under a day apart, since Vercel's cron comes at any minute of its hour. A failure is tried again hourly. */
export async function copyWhenDue(): Promise<void> {
  const end = onVercel() ? Date.now() + 3 * MINUTE : Infinity;
  while (Date.now() < end && !pool().ending) {
    const due = { OR: [notWithin("copiedAt", 22 * HOUR), { failure: { not: null } }] };
    // The long wait for a dead server's turn keeps a copy that kills its server from doing so over and over.
    const when = { AND: [due, notWithin("failedAt", HOUR), notWithin("busyAt", 10 * MINUTE)] };
    // An idle round only reads, which a full database still allows.
    if (!(await db().offsiteStore.count({ where: when }))) return;
    const tidyFor = onVercel() ? MINUTE / 3 : 10 * MINUTE;
    // `step` has logged and noted a failure.
    if ((await step(when, Date.now() + STEP_MILLISECONDS, tidyFor).catch(() => null)) !== false) return;
  }
}

async function daily(): Promise<void> {
  const work = copyWhenDue().catch((error: unknown) => logError("offsite copy not begun", error));
  // A Node host waits for its jobs before it stops. Vercel freezes what is not waited for.
  if (onVercel()) await work;
}

export const lifecycle: Lifecycle = { jobs: [{ name: "copy off the server", everySeconds: 30, run: daily }] };
