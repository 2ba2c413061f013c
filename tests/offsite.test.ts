import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { backupDownload } from "@/lib/features/operations/backup/download";
import { restoreBackup } from "@/lib/features/operations/backup/restore";
import { backupBytes } from "@/lib/features/operations/backup/snapshot";
import {
  adoptRecovery,
  connectStore,
  makeRecoveryKey,
  proveKeySaved,
} from "@/lib/features/operations/offsite/commands";
import { readBackShare } from "@/lib/features/operations/offsite/files";
import { fileKey, folderOf, keysOf } from "@/lib/features/operations/offsite/layout";
import {
  copiesAreHealthy,
  getOffsiteStatus,
  isSuperseded,
  requireRecipient,
} from "@/lib/features/operations/offsite/queries";
import { copyWhenDue, runCopy } from "@/lib/features/operations/offsite/run";
import { MIGRATIONS, ROOT } from "@/lib/host/root";
import { db, pool } from "@/lib/server/db";
import { readMigrations } from "@/lib/server/migrate";
import { decrypted, encrypted } from "@/lib/services/age";
import { ObjectStore } from "@/lib/services/object-store";
import { checksum, everyRow, unzip } from "./support/backups";
import { withDatabase } from "./support/database";
import { onPath, RCLONE, startMeddler, startObjectStore } from "./support/object-store";

const [store, locked] = RCLONE
  ? await Promise.all([startObjectStore({ checksKeys: false }), startObjectStore()])
  : [];
const meddler = store && (await startMeddler(store.host));
const access = store && { ...store.access, endpoint: `http://${meddler.host}`, region: "auto" };
process.env.FETCH_ALLOW = RCLONE ? `${meddler.host},${locked.host}` : "";
withDatabase();

async function addPhoto(bytes = randomBytes(70_000)) {
  const id = randomBytes(6).toString("hex");
  const files = { create: { name: `${id}.jpg`, type: "image/jpeg", bytes } };
  await db().picture.create({
    data: { id, name: `${id}.jpg`, purpose: "gallery", width: 1, height: 1, files },
  });
  return { id, bytes };
}

const later = (days: number) => vi.setSystemTime(Date.now() + days * 86_400_000);
const inStore = (key: string) => path.join(store.folder, key);
const stored = (part: string) => store.keys().filter((key) => key.includes(part));
const opened = (key: string, recoveryKey: string) =>
  buffer(decrypted(readFileSync(inStore(key)), recoveryKey));
const keyOf = async ({ bytes }, recoveryKey: string) => fileKey(await keysOf(recoveryKey), checksum(bytes));

/** The files that one copy sent. */
async function copy() {
  meddler.puts.length = 0;
  expect(await runCopy(Infinity)).toEqual({ done: true });
  return meddler.puts.filter((url) => url.includes("/files/"));
}

function refuse(method: string, part: string, status: number, code: string) {
  meddler.meddle = (request, response) =>
    request.method === method &&
    request.url.includes(part) &&
    request.resume().on("end", () => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`));
}

async function forgetConnection() {
  await pool().query(`DELETE FROM "OffsiteStore"; DELETE FROM "RecoveryKey"; DELETE FROM "OffsiteFile"`);
}

test("an encrypted download that is given up lets go of the database", async () => {
  const { recipient } = await keysOf((await makeRecoveryKey()).recoveryKey);
  await db().setting.create({ data: { key: "long", value: randomBytes(2e6).toString("base64") } });
  const pieces = encrypted(backupBytes(), recipient);
  for (let count = 0; count < 4; count++) await pieces.next();
  expect(pool().idleCount).toBe(pool().totalCount - 1);
  await pieces.return(undefined);
  expect(pool().idleCount).toBe(pool().totalCount);
  await db().setting.deleteMany();
});

describe.skipIf(!RCLONE)("with a real store", () => {
  let key: string;
  beforeEach(async () => {
    meddler.meddle = undefined;
    for (const each of readdirSync(store.folder)) rmSync(inStore(each), { recursive: true });
    await forgetConnection();
    await db().picture.deleteMany();
    key = (await connectStore(access)).recoveryKey;
  });
  afterEach(() => void vi.useRealTimers().restoreAllMocks());
  afterAll(() => Promise.all([meddler.stop(), store.remove(), locked.remove()]));

  test("a failed connection names its cause and changes nothing, and only the first gives a key", async () => {
    const before = await db().offsiteStore.findMany();
    for (const [field, value] of Object.entries({ secret: "wrong", keyId: "wrong", bucket: "wrong" }))
      await expect(connectStore({ ...access, ...locked.access, [field]: value })).rejects.toMatchObject({
        why: field,
      });
    refuse("PUT", "", 403, "AccessDenied");
    await expect(connectStore(access)).rejects.toMatchObject({ why: "denied" });
    expect(await db().offsiteStore.findMany()).toEqual(before);
    meddler.meddle = undefined;
    expect(await connectStore(access)).toEqual({});
    expect(store.keys()).toEqual([]);

    await forgetConnection();
    const keys = (await Promise.all([connectStore(access), connectStore(access)])).flatMap(
      (each) => each.recoveryKey ?? [],
    );
    expect(keys).toHaveLength(1);
    expect(await requireRecipient()).toBe((await keysOf(keys[0])).recipient);
    const kept = JSON.stringify([await db().offsiteStore.findMany(), await db().recoveryKey.findMany()]);
    for (const secret of [keys[0].slice(-8), access.secret]) expect(kept).not.toContain(secret);
  });

  test.skipIf(!onPath("age") || !onPath("zip"))(
    "the manual's lines make a backup that restores, with age alone",
    async () => {
      const photos = [await addPhoto(), await addPhoto(Buffer.alloc(0)), await addPhoto(randomBytes(65_536))];
      await addPhoto(photos[0].bytes);
      // One arrives after the others were listed.
      let late;
      meddler.meddle = ({ method }) => void (method === "PUT" && (late ??= addPhoto()));
      expect(await copy()).toHaveLength(3);
      await late;
      for (const each of store.keys()) {
        expect(readFileSync(inStore(each), "latin1")).toMatch(/^age-encryption.org\/v1\n/);
        expect(each).not.toContain(checksum(photos[0].bytes).slice(0, 12));
      }
      const rows = await everyRow(pool());
      const cwd = path.join(process.env.DATA_DIR, "downloaded");
      cpSync(inStore(folderOf(await keysOf(key))), cwd, { recursive: true });
      writeFileSync(path.join(cwd, "key.txt"), key);
      const [, lines] = /```sh\n(age -d[^`]+)```/.exec(
        readFileSync(path.join(ROOT, "docs/backup.md"), "utf8"),
      );
      execFileSync("sh", ["-ec", lines], { cwd });
      await db().picture.deleteMany();
      await restoreBackup(path.join(cwd, "site.zip"), await readMigrations(MIGRATIONS), { replace: true });
      expect(await everyRow(pool())).toEqual(rows);
      expect(await copy()).toHaveLength(1);

      const input = await buffer(backupDownload("GET", await requireRecipient()).body);
      const entries = await unzip(execFileSync("age", ["-d", "-i", "key.txt"], { cwd, input }));
      expect(entries.get(`files/${checksum(photos[0].bytes)}`)).toEqual(photos[0].bytes);
    },
  );

  test("a picture is read and sent once, and again only if the store loses or damages it", async () => {
    const [lost, damaged] = [await addPhoto(), await addPhoto(), await addPhoto()];
    await addPhoto(damaged.bytes);
    await copy();
    const queries = vi.spyOn(pool(), "query");
    const reads = () => queries.mock.calls.filter(([text]) => `${text}`.includes('"bytes" AS bytes')).length;
    expect([await copy(), reads()]).toEqual([[], 0]);
    await addPhoto();
    expect([(await copy()).length, reads()]).toEqual([1, 1]);

    rmSync(inStore(await keyOf(lost, key)));
    const file = inStore(await keyOf(damaged, key));
    writeFileSync(file, readFileSync(file).reverse());
    expect(await copy()).toHaveLength(2);
    for (const photo of [lost, damaged])
      expect(await opened(await keyOf(photo, key), key)).toEqual(photo.bytes);
    expect(await copy()).toEqual([]);
  });

  test("each picture is read back once in 60 days, and goes again for damage that no listing shows", async () => {
    const [bad] = [await addPhoto(), await addPhoto(), await addPhoto()];
    await copy();
    const [name, keys, read] = [await keyOf(bad, key), await keysOf(key), []];
    meddler.meddle = ({ method, url }, response) =>
      method === "GET" &&
      url.includes("/files/") &&
      read.push(url) &&
      url.endsWith(name) &&
      response.end("rot");
    for (const days of [0, ...Array(20).fill(3)]) {
      const since = new Date(Date.now());
      vi.setSystemTime(+since + days * 86_400_000);
      await readBackShare(new ObjectStore(access), keys, since, Infinity);
      if (days === 0) expect(read).toEqual([]);
    }
    expect([read.length, new Set(read).size]).toEqual([3, 3]);
    meddler.meddle = undefined;
    expect(await copy()).toEqual([expect.stringContaining(name)]);
    expect(await copy()).toEqual([]);
  });

  test("out of time, the same call goes on, also for two callers, and no copy shows before its files", async () => {
    for (let count = 0; count < 10; count++) await addPhoto();
    expect(await runCopy(-1)).toEqual({ done: false, sent: 4, total: 10 });
    expect(stored("/copies/")).toEqual([]);
    meddler.puts.length = 0;
    expect(await Promise.all([runCopy(Infinity), runCopy(Infinity)])).toEqual([
      { done: true },
      { done: true },
    ]);
    expect(meddler.puts.filter((url) => url.includes("/files/"))).toHaveLength(6);
  });

  test("the daily job copies when due, and takes over from a server that died", async () => {
    const copiesAfter = async (days) => (
      later(days),
      await Promise.all([copyWhenDue(), copyWhenDue()]),
      stored("/copies/").length
    );
    expect([await copiesAfter(0), await copiesAfter(0.5), await copiesAfter(0.45)]).toEqual([1, 1, 2]);
    later(1);
    await db().offsiteStore.updateMany({ data: { busyAt: new Date() } });
    expect([await copiesAfter(0), await copiesAfter(0.01)]).toEqual([2, 3]);
  });

  test("a full store loses only copies whose time is up, never the last, and is tried again", async () => {
    const gone = await addPhoto();
    await copy();
    const expired = [...stored("/copies/"), ...stored("/lists/"), await keyOf(gone, key)];
    await db().picture.deleteMany();
    await addPhoto();
    later(1);
    await copy();
    const [before, { copiedAt }] = [store.keys(), await getOffsiteStatus()];
    await db().picture.deleteMany();
    later(200);
    refuse("PUT", "/copies/", 403, "QuotaExceeded");
    await expect(runCopy(Infinity)).rejects.toMatchObject({ key: "offsite.failure.full" });
    expect(store.keys()).toEqual(before.filter((each) => !expired.includes(each)));
    expect(await getOffsiteStatus()).toMatchObject({ state: "stopped", failure: "full", copiedAt });
    meddler.meddle = undefined;
    await copyWhenDue();
    expect(await copiesAreHealthy()).toBe(false);
    later(0.05);
    await copyWhenDue();
    expect(await copiesAreHealthy()).toBe(true);
  });

  test("a file that could not be read back goes again", async () => {
    await addPhoto();
    refuse("GET", "/files/", 403, "AccessDenied");
    await expect(runCopy(Infinity)).rejects.toMatchObject({ key: "offsite.failure.denied" });
    meddler.meddle = undefined;
    expect(await copy()).toHaveLength(1);
  });

  test("a deleted picture stays while a copy needs it, also after a recovery from an older copy", async () => {
    const old = await addPhoto();
    await copy();
    later(1);
    const newer = await addPhoto();
    await copy();
    await db().picture.delete({ where: { id: newer.id } });
    await forgetConnection();
    later(1);
    await adoptRecovery(key, { access, madeAt: new Date(Date.now() - 2 * 86_400_000) });
    await copyWhenDue();
    later(60);
    expect(await copy()).toEqual([]);
    expect(stored("/files/")).toHaveLength(2);
    later(40);
    await copy();
    expect(stored("/files/")).toEqual([await keyOf(old, key)]);
    expect([stored("/copies/").length, stored("/lists/").length]).toEqual([2, 2]);
  });

  test("a former server that still sends copies is noticed by both, until it stops", async () => {
    const sharedAfterCopy = async () => (later(1), await copy(), (await getOffsiteStatus()).shared);
    /** Goes on as another server, and gives the row of the one that it leaves. */
    const become = async (data) => {
      const left = await db().offsiteStore.findFirst();
      await db().offsiteStore.updateMany({ data });
      return left;
    };
    await copy();
    const former = await db().offsiteStore.findFirst();
    await forgetConnection();
    later(1);
    await adoptRecovery(key, { access, madeAt: new Date(0) });
    await become({ connectedAt: new Date() });
    const change = () =>
      db().change.create({ data: { author: "", action: "", detail: "", createdAt: new Date() } });
    await change();
    expect([await sharedAfterCopy(), await isSuperseded()]).toEqual([false, false]);
    await db().change.deleteMany();
    const present = await become(former);
    expect([await sharedAfterCopy(), await isSuperseded()]).toEqual([true, true]);
    await change();
    expect(await isSuperseded()).toBe(false);
    await db().change.deleteMany();
    await become(present);
    expect([await sharedAfterCopy(), await sharedAfterCopy()]).toEqual([true, false]);
  });

  test("a new site in the same bucket touches nothing of another's", async () => {
    await addPhoto();
    await copy();
    writeFileSync(inStore("notes.txt"), "The family's own");
    utimesSync(inStore("notes.txt"), 0, 0);
    const others = store.keys();
    await forgetConnection();
    await db().picture.deleteMany();
    await connectStore(access);
    for (let round = 0; round < 3; round++) await copy().then(() => later(100));
    expect(store.keys()).toEqual(expect.arrayContaining(others));
  });

  test("a new key is made once, and the old copies stay until it is proved and their folder is quiet", async () => {
    const photo = await addPhoto();
    await copy();
    const [old, { folder }] = [store.keys(), (await getOffsiteStatus()).key];
    const taps = await Promise.allSettled([makeRecoveryKey(folder), makeRecoveryKey(folder)]);
    const [{ recoveryKey }, ...more] = taps.flatMap((tap) => (tap.status === "fulfilled" ? tap.value : []));
    expect(more).toEqual([]);
    expect(await getOffsiteStatus()).toMatchObject({ state: "starting", key: { saved: false } });
    await copy();
    expect(await opened(await keyOf(photo, recoveryKey), recoveryKey)).toEqual(photo.bytes);
    expect(stored(folder)).toEqual(old);
    await expect(proveKeySaved(key.slice(-8))).rejects.toMatchObject({ status: 400 });
    await proveKeySaved(recoveryKey.slice(-8));
    await copy();
    expect(stored(folder)).toEqual(old);
    later(8);
    await copy();
    expect(stored(folder)).toEqual([]);
  });
});
