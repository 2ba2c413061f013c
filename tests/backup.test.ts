import { cp, mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import path from "node:path";
import fc from "fast-check";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { invite } from "@/lib/features/operations/accounts/commands";
import { BackupFile } from "@/lib/features/operations/backup/backup-file";
import { backupDownload } from "@/lib/features/operations/backup/download";
import { getBackupStatus } from "@/lib/features/operations/backup/queries";
import { restoreBackup } from "@/lib/features/operations/backup/restore";
import { saveBackup } from "@/lib/features/operations/backup/save";
import { backupBytes } from "@/lib/features/operations/backup/snapshot";
import { seedNewSite } from "@/lib/features/operations/setup/seed";
import { runUpkeep } from "@/lib/features/operations/upkeep/commands";
import { MIGRATIONS } from "@/lib/host/root";
import { db, pool } from "@/lib/server/db";
import { Prisma } from "@/lib/server/generated/client";
import { appliedMigrations, migrate, readMigrations } from "@/lib/server/migrate";
import { stopMailing } from "@/lib/features/audience/subscribers/leaving";
import { refusingAmong } from "@/lib/services/mail/consent";
import { backUpBeforeUpgrade, backUpDaily } from "@/lib/host/backups";
import {
  checksum,
  editManifest,
  everyRow,
  fillEveryTable,
  manifestOf,
  SHORT_LIVED,
  unzip,
  writeZip,
} from "./support/backups";
import { withDatabase } from "./support/database";

const scratch = process.env.DATA_DIR;
const [FILE, OTHER, AUTOMATIC] = ["site.zip", "other.zip", "backups"].map((name) => path.join(scratch, name));
const known = await readMigrations(MIGRATIONS);
const MINUTE = 60_000;

withDatabase();

const emptyDatabase = () => pool().query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
const automatic = () => readdir(AUTOMATIC).catch(() => []);
const replace = (file: string) => restoreBackup(file, known, { replace: true });

async function siteAt(migrations: number) {
  const folder = await mkdtemp(path.join(scratch, "migrations-"));
  for (const { name } of known.slice(0, migrations))
    await cp(path.join(MIGRATIONS, name), path.join(folder, name), { recursive: true });
  await emptyDatabase();
  await migrate(folder);
  await fillEveryTable(pool());
}

beforeEach(async () => {
  await rm(AUTOMATIC, { recursive: true, force: true });
  await siteAt(known.length);
  await saveBackup(FILE);
});

test("every table is in the backup, or on the list of those left out", async () => {
  const { tables } = manifestOf(await unzip(await readFile(FILE)));
  expect([...tables.map(({ name }) => name), ...SHORT_LIVED].sort()).toEqual(
    Object.keys(Prisma.ModelName)
      .filter((name) => name !== "CountedSignature")
      .sort(),
  );
  expect(tables.filter(({ rows }) => rows === 0)).toEqual([]);
  expect((await stat(FILE)).mode & 0o777).toBe(0o600);
});

test("a restore gives back every row, and the keys, triggers and numbering go on working", async () => {
  // More rows than one batch, and a number that was given out and is no longer in use.
  await pool().query(`INSERT INTO "Change" (author, action, detail)
    SELECT 'ñ', n, repeat('é', 100) FROM generate_series(1, 4001) n; DELETE FROM "Change" WHERE action = '4001'`);
  const rules = async () =>
    (
      await pool().query(`SELECT pg_get_constraintdef(oid) AS rule FROM pg_constraint WHERE contype = 'f'
        UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
        UNION ALL SELECT enumtypid::regtype || string_agg(enumlabel, ',' ORDER BY enumsortorder) FROM pg_enum GROUP BY enumtypid
        UNION ALL SELECT migration_name || checksum FROM _prisma_migrations ORDER BY 1`)
    ).rows;
  const before = [await everyRow(pool()), await rules()];
  await saveBackup(FILE);
  await emptyDatabase();
  expect(await restoreBackup(FILE, known)).toMatchObject({ replaced: undefined, skipped: [] });
  expect([await everyRow(pool()), await rules()]).toEqual(before);
  expect(await db().signIn.count()).toBe(0);
  expect((await db().change.create({ data: { author: "", action: "", detail: "" } })).serial).toBe(
    6 + 4001 + 1,
  );
});

test("whoever left is still suppressed after a restore", async () => {
  await stopMailing(["ana@example.org"], "unsubscribed");
  await saveBackup(FILE);
  await emptyDatabase();
  await restoreBackup(FILE, known);
  expect(await refusingAmong(["ana@example.org", "luis@example.org"])).toEqual(new Set(["ana@example.org"]));
});

test.each([1, 7, known.length - 1])(
  "a backup from migration %i comes out as an upgrade would @full",
  async (count) => {
    await siteAt(count);
    await saveBackup(FILE);
    await migrate(MIGRATIONS);
    const upgraded = await everyRow(pool());
    await replace(FILE);
    expect(await everyRow(pool())).toEqual(upgraded);
    expect(await appliedMigrations(pool())).toEqual(known.map(({ name }) => name));
  },
);

test("the untouched sample is replaced unasked; a site in use only when told, and it is kept @full", async () => {
  const saved = await everyRow(pool());
  await emptyDatabase();
  await migrate(MIGRATIONS);
  await seedNewSite();
  await invite({ role: "owner", founding: true });
  await runUpkeep();
  await restoreBackup(FILE, known);
  expect([await everyRow(pool()), await automatic()]).toEqual([saved, []]);

  await db().setting.create({ data: { key: "later", value: "" } });
  // As a newer version would leave it, when an upgrade is taken back.
  await pool().query(`UPDATE _prisma_migrations SET migration_name = '9_next' WHERE migration_name = $1`, [
    known[3].name,
  ]);
  const changed = await everyRow(pool());
  await expect(restoreBackup(FILE, known)).rejects.toThrow("--replace");
  expect(await everyRow(pool())).toEqual(changed);
  const { replaced = "" } = await replace(FILE);
  expect(await everyRow(pool())).toEqual(saved);
  expect(String((await unzip(await readFile(replaced))).get("tables/Setting.jsonl"))).toContain('["later",');
});

test("a damaged, foreign or newer file is refused with the reason, and nothing changes @full", async () => {
  const bytes = await readFile(FILE);
  await db().setting.create({ data: { key: "later", value: "" } });
  const before = await everyRow(pool());
  const edited = (edit: (entries: Map<string, Buffer>) => unknown) => async () => {
    const entries = await unzip(bytes);
    edit(entries);
    await writeZip(OTHER, entries);
  };
  const listing = (edit: (manifest) => unknown) => edited((entries) => editManifest(entries, edit));
  const picture = (entries: Map<string, Buffer>) =>
    [...entries.keys()].find((name) => /^files/.test(name)) ?? "";
  const withoutUsers = edited((entries) => {
    const none = Buffer.alloc(0);
    editManifest(entries.set("tables/User.jsonl", none), ({ tables }) =>
      Object.assign(
        tables.find(({ name }) => name === "User"),
        { rows: 0, sha256: checksum(none) },
      ),
    );
  });
  const cases: [() => Promise<unknown>, RegExp][] = [
    [() => rm(OTHER, { force: true }), /There is no file/],
    [() => writeFile(OTHER, ""), /not a backup/],
    [() => writeZip(OTHER, new Map([["photo.jpg", bytes]])), /not a backup/],
    [() => writeFile(OTHER, bytes.subarray(0, -1)), /cut off/],
    [edited((entries) => entries.set(picture(entries), Buffer.from("x"))), /files.* its checksum/],
    [edited((entries) => entries.set("manifest.json", Buffer.from("{}"))), /manifest.* its checksum/],
    [edited((entries) => entries.set("tables/Post.jsonl", Buffer.alloc(0))), /Post.* its checksum/],
    [listing((manifest) => (manifest.format = 2)), /newer version/],
    [listing(({ migrations }) => migrations.push("99999999999999_next")), /newer version/],
    // These come to light only after the old site has been dropped.
    [edited((entries) => entries.delete(picture(entries))), /files.* is missing/],
    [listing(({ tables }) => tables.pop()), /table .* is missing/],
    [listing(({ tables }) => (tables[0].columns[0] = 'id"); --')), /columns of/],
    [withoutUsers, /foreign key/],
  ];
  for (const [write, reason] of cases) {
    await write();
    await expect(replace(OTHER)).rejects.toThrow(reason);
  }
  expect(await everyRow(pool())).toEqual(before);
});

test("whichever byte is changed, the file is refused or reads the same @full", async () => {
  await db().pictureFile.updateMany({ data: { bytes: new Uint8Array(500) } });
  await saveBackup(FILE);
  const bytes = await readFile(FILE);
  const read = (file: string) =>
    BackupFile.read(file, async (backup, manifest) => [
      manifest,
      await backup.value(checksum(Buffer.alloc(500))),
    ]);
  const whole = await read(FILE);
  await fc.assert(
    fc.asyncProperty(
      fc.noBias(fc.nat(bytes.length - 1)),
      fc.integer({ min: 1, max: 255 }),
      async (at, flip) => {
        await writeFile(OTHER, bytes.with(at, bytes[at] ^ flip));
        await read(OTHER).then(
          (found) => expect(found).toEqual(whole),
          ({ message }) => expect(message).toMatch(/^The backup is damaged|not a backup/),
        );
      },
    ),
  );
});

test("a table that is not the site's is named and left out, and another program's database is left alone @full", async () => {
  await pool().query(`CREATE TABLE "my ""notes""/.." AS SELECT 1 AS one`);
  await saveBackup(FILE);
  expect((await replace(FILE)).skipped).toEqual(['my "notes"/..']);
  await emptyDatabase();
  await expect(saveBackup(OTHER)).rejects.toThrow("no site here");
  await pool().query("CREATE TABLE orders (id int)");
  await expect(replace(FILE)).rejects.toThrow("another program");
  expect((await readdir(scratch)).filter((name) => name.endsWith("unfinished"))).toEqual([]);
});

test("the site can be written to while pictures are copied, and the backup is of one moment @full", async () => {
  // Many more than the streams read ahead, so that the snapshot cannot have begun when the write comes.
  await pool().query(`INSERT INTO "PictureFile" SELECT n, id, '', convert_to(n || repeat('x', 100000), 'UTF8')
    FROM "Picture", generate_series(1, 40) n WHERE width = 1`);
  const chunks: Buffer[] = [];
  let written = false;
  for await (const chunk of backupBytes()) {
    chunks.push(chunk);
    if (written || Buffer.concat(chunks).length < 200_000) continue;
    written = true;
    await pool().query(`UPDATE "PictureFile" SET bytes = bytes || 'changed';
      DELETE FROM "Picture" WHERE width = 6; INSERT INTO "Setting" VALUES ('meanwhile', '')`);
  }
  const after = await everyRow(pool());
  await writeFile(FILE, chunks);
  await replace(FILE);
  expect(await everyRow(pool())).toEqual(after);
});

test.runIf(process.env.TEST_DATABASE_URL)("a write during the snapshot is left out whole", async () => {
  const before = await everyRow(pool());
  const writer = await pool().connect();
  await writer.query(`BEGIN; LOCK TABLE "User"; DELETE FROM "User"`);
  const saving = saveBackup(FILE);
  const waiting = async () =>
    (await pool().query(`SELECT FROM pg_locks WHERE NOT granted AND relation = '"User"'::regclass`)).rowCount;
  await expect.poll(waiting, { timeout: 30_000 }).toBe(1);
  await writer.query("COMMIT").finally(() => writer.release());
  await saving;
  await replace(FILE);
  expect(await everyRow(pool())).toEqual(before);
});

test("a download that stalls or is given up holds no connection, and leaves no file @full", async () => {
  await pool().query(`INSERT INTO "Change" (author, action, detail)
    SELECT '', '', (SELECT string_agg(md5(n || '-' || m), '') FROM generate_series(1, 50) m) FROM generate_series(1, 3000) n`);
  const reader = (backupDownload("GET").body as ReadableStream).getReader();
  // Only by then has the snapshot taken its connection.
  while (!Buffer.from((await reader.read()).value).includes("tables/Change"));
  await expect.poll(() => pool().idleCount - pool().totalCount, { timeout: 30_000 }).toBe(0);
  expect(await automatic()).toEqual([]);
  await reader.cancel();

  for await (const chunk of backupBytes()) if (chunk.includes("tables/Change")) break;
  expect(pool().idleCount).toBe(pool().totalCount);
});

describe("automatic backups @full", () => {
  function captureLog() {
    const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => written.mockRestore());
    return () => written.mock.calls.join();
  }

  test("one is made a day, the last seven are kept, and a failure is logged and tried again", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    async function after(minutes: number) {
      vi.setSystemTime(Date.now() + minutes * MINUTE);
      await Promise.all([backUpDaily(), backUpDaily()]);
      return automatic();
    }
    expect([await after(0), await after(4)]).toEqual([[], []]);

    const logged = captureLog();
    await writeFile(AUTOMATIC, "in the way");
    await after(2);
    expect(logged()).toContain("daily backup failed");
    await rm(AUTOMATIC);
    await mkdir(AUTOMATIC);
    for (const name of ["mine.zip", "crashed.0123456789bc.00000000-1.unfinished"])
      await writeFile(path.join(AUTOMATIC, name), "");
    await utimes(path.join(AUTOMATIC, "crashed.0123456789bc.00000000-1.unfinished"), 0, 0);

    const [first, ...others] = await after(61);
    expect([first, others]).toEqual([expect.stringMatching(/Z-daily\.zip$/), ["mine.zip"]]);
    expect(await after(23 * 60)).toHaveLength(2);
    for (let day = 0; day < 7; day++) await after(24 * 60);
    const kept = await automatic();
    expect([kept.length, kept.includes(first), kept.at(-1)]).toEqual([8, false, "mine.zip"]);
    expect((await getBackupStatus()).automatic).toEqual({ newest: new Date(), overdue: false });
    vi.setSystemTime(Date.now() + 49 * 60 * MINUTE);
    expect((await getBackupStatus()).automatic?.overdue).toBe(true);
  });

  test("one is made before a migration, once however often it is tried, and none stops the upgrade", async () => {
    await backUpBeforeUpgrade(MIGRATIONS);
    expect(await automatic()).toEqual([]);
    await siteAt(2);
    const logged = captureLog();
    await writeFile(AUTOMATIC, "in the way");
    await expect(backUpBeforeUpgrade(MIGRATIONS)).rejects.toThrow("was not upgraded");
    expect(logged()).toContain("backup before upgrade failed");
    await rm(AUTOMATIC);
    await backUpBeforeUpgrade(MIGRATIONS);
    await backUpBeforeUpgrade(MIGRATIONS);
    expect(await automatic()).toEqual([expect.stringContaining(`before-${known[2].name}.zip`)]);
  });
});
