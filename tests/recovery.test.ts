import { randomBytes } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { generateX25519Identity, identityToRecipient } from "age-encryption";
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import { subscribe, confirmSubscription } from "@/lib/features/audience/subscribers/commands";
import { sign } from "@/lib/features/campaign/petition/signing";
import { receiveContactMessage } from "@/lib/features/community/contact/commands";
import { shareMemory } from "@/lib/features/community/memories/commands";
import { addUser, invite } from "@/lib/features/operations/accounts/commands";
import { addSignIn } from "@/lib/features/operations/accounts/devices";
import { changeAccounts } from "@/lib/features/operations/accounts/lock";
import { describeResetLink } from "@/lib/features/operations/accounts/reset-links";
import { backupBytes } from "@/lib/features/operations/backup/snapshot";
import { joined } from "@/lib/features/operations/backup/source";
import { getHeartbeat } from "@/lib/features/operations/checkup/heartbeat";
import { connectStore } from "@/lib/features/operations/offsite/commands";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { runCopy } from "@/lib/features/operations/offsite/run";
import { storeSchema } from "@/lib/features/operations/offsite/schema";
import { recoverFromFile } from "@/lib/features/operations/recovery/from-file";
import { recoverFromStore } from "@/lib/features/operations/recovery/from-store";
import { fileRequest, storeRequest } from "@/lib/features/operations/recovery/schema";
import { purgeRecovery } from "@/lib/features/operations/recovery/staging";
import { MIGRATIONS } from "@/lib/host/root";
import { db, pool } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { migrate } from "@/lib/server/migrate";
import { seal } from "@/lib/server/sealing";
import { encrypted } from "@/lib/services/age";
import { queueMail } from "@/lib/services/mail/outbox";
import { answerCli } from "@/scripts/cli/commands";
import { RELEASES } from "./release/fixture";
import { editManifest, everyRow, unzip, writeZip } from "./support/backups";
import { withDatabase } from "./support/database";
import { RCLONE, startObjectStore } from "./support/object-store";
import { signer } from "./support/petition";
import { plain } from "./support/photos";
import { submission } from "./support/support-messages";

const store = RCLONE ? await startObjectStore() : undefined;
Object.assign(process.env, { SETUP_CODE: "vela-azul-del-norte", FETCH_ALLOW: store?.host ?? "" });
afterAll(() => store?.remove());
withDatabase();

const DAY = 86_400_000;
const asker = { address: "198.18.0.1", lang: "en" } as const;
const code = "Vela azul del norte";
const [key, otherKey] = [await generateX25519Identity(), await generateX25519Identity()];
const owner = {
  email: "madre@example.org",
  username: "Madre Ejemplo",
  passwordHash: "",
  role: "owner",
  language: "es",
} as const;
const topics = ({ attention }) => attention.map(({ topic }) => topic);
const daysLater = (days: number) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * DAY });
afterEach(() => void vi.useRealTimers());

async function newSite() {
  await pool().query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await migrate(MIGRATIONS);
}

async function fillSite() {
  await addUser(owner);
  await queueMail({ kind: "notice", to: "ana@example.org", language: "es", subject: "Hola", body: "Hola" });
  await pool().query(`INSERT INTO "Picture" (id, name, width, height) VALUES ('p', 'p', 1, 1)`);
  for (let n = 0; n < 6; n++)
    await pool().query(`INSERT INTO "PictureFile" VALUES ($1, 'p', '', $2)`, [n, randomBytes(400_000)]);
}

function sendPiece(bytes: Buffer, fields: object = {}, { upload = "", place = 0 } = {}) {
  const file = new File([bytes.subarray(place * PIECE_BYTES, (place + 1) * PIECE_BYTES)], "piece");
  const request = { code, size: `${bytes.length}`, upload, place: `${place}`, file, ...fields };
  return recoverFromFile(fileRequest.parse(request), asker);
}

async function upload(bytes: Buffer, fields?: object) {
  for (let answer; ;) if ((answer = await sendPiece(bytes, fields, answer)).done) return answer;
}

describe("an uploaded backup", () => {
  let [zip, sealed, rows]: [Buffer?, Buffer?, object?] = [];
  beforeAll(async () => {
    await fillSite();
    [zip, rows] = [await joined(backupBytes()), await everyRow(pool())];
    sealed = await joined(encrypted(zip, await identityToRecipient(key)));
  });
  beforeEach(async () => void ((await db().user.count()) && (await newSite())));

  test("goes on where it stopped, and a repeated call learns that it is done until an owner signs in", async () => {
    const invitation = await invite({ role: "owner", founding: true });
    const fields = { code: invitation, recoveryKey: key.toLowerCase().replace(/.{5}/g, "$& \n") };
    await sendPiece(sealed, fields, await sendPiece(sealed, fields));
    expect(await sendPiece(sealed, fields)).toMatchObject({ done: false, place: 2 });
    const done = await upload(sealed, fields);
    expect(topics(done)).toEqual(["noMail", "copies", "formerServer", "erasures"]);
    expect(await everyRow(pool())).toEqual(rows);
    expect([await db().recoveryPiece.count(), (await getOffsiteStatus()).key?.saved]).toEqual([0, true]);

    expect(await upload(sealed, fields)).toEqual(done);
    const [{ id }] = done.owners;
    await expect(upload(sealed, { ...fields, recoveryKey: otherKey, owner: id })).rejects.toMatchObject({
      status: 404,
    });
    const { link } = await upload(sealed, { ...fields, owner: id });
    expect(await describeResetLink(new URL(link).searchParams.get("key"))).toMatchObject({
      username: owner.username,
    });
    await addSignIn(id, new Headers());
    await expect(upload(sealed, fields)).rejects.toMatchObject({ status: 404 });
  });

  test("is refused with its cause, and nothing changes", async () => {
    const before = await everyRow(pool());
    const [entries, file] = [await unzip(zip), path.join(process.env.DATA_DIR, "newer.zip")];
    editManifest(entries, ({ migrations }) => migrations.push("99999999999999_next"));
    await writeZip(file, entries);
    const cases: [Buffer, string, string][] = [
      [sealed, "", "needsKey"],
      [sealed, otherKey, "wrongKey"],
      [randomBytes(100), key, "foreign"],
      [sealed.subarray(0, -100), key, "incomplete"],
      [await readFile(file), "", "newer"],
      // In a picture, which is read once the new site's tables have been dropped.
      [Buffer.from(sealed).fill(0, 1_500_000, 1_500_010), key, "damaged"],
    ];
    for (const [bytes, recoveryKey, fault] of cases)
      await expect(upload(bytes, { recoveryKey })).rejects.toThrow(`recovery.refused.${fault}`);
    expect([await everyRow(pool()), await db().recoveryPiece.count()]).toEqual([before, 0]);
  });

  test("counts wrong codes as failed sign-ins, and right ones not", async () => {
    for (let call = 0; call < 12; call++) await sendPiece(zip);
    for (const status of [...Array(10).fill(403), 429])
      await expect(sendPiece(zip, { code: "vela roja del norte" })).rejects.toMatchObject({ status });
    await db().rateLimit.deleteMany();
  });

  test("is purged when it is left for a day, or somebody makes an account", async () => {
    const piecesLeft = () => purgeRecovery().then(() => db().recoveryPiece.count());
    await sendPiece(zip);
    expect(await piecesLeft()).toBe(1);
    daysLater(1.1);
    expect(await piecesLeft()).toBe(0);
    await sendPiece(zip);
    await addUser(owner);
    expect(await piecesLeft()).toBe(0);
  });

  test.runIf(process.env.TEST_DATABASE_URL)("never replaces an account that is being made", async () => {
    const last = await sendPiece(zip, {}, await sendPiece(zip));
    let commit = () => {};
    const making = changeAccounts(async () => {
      await addUser({ ...owner, email: "tia@example.org" });
      await new Promise<void>((resolve) => (commit = resolve));
    });
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
    const refused = expect(sendPiece(zip, {}, last)).rejects.toMatchObject({ status: 404 });
    await expect.poll(async () => (await pool().query(waiting)).rowCount, { timeout: 20_000 }).toBe(1);
    commit();
    await Promise.all([making, refused]);
    expect(await db().user.findMany()).toMatchObject([{ email: "tia@example.org" }]);
  });

  test("sends none of the mail that waited long ago, and two calls at once both succeed", async () => {
    daysLater(30);
    for (const done of await Promise.all([upload(zip), upload(zip)]))
      expect(topics(done)).toContain("unsent");
    expect(await db().mail.findMany()).toMatchObject([{ expiresAt: new Date() }]);
  });

  test("is opened on the command line too, with the key in a file", async () => {
    const folder = process.env.DATA_DIR;
    await writeFile(path.join(folder, "site.zip.age"), sealed);
    await writeFile(path.join(folder, "key.txt"), `# My sheet\n${key}\n`);
    const restore = (...words: string[]) =>
      answerCli({ words: ["restore", "site.zip.age", ...words], folder }, { inSite: false });
    expect(await restore()).toEqual({ ok: false, text: expect.stringContaining("--key") });
    expect(await restore("--key", key)).toEqual({ ok: false, text: expect.not.stringContaining(key) });
    expect(await restore("--key", "key.txt")).toMatchObject({ ok: true });
    expect([await everyRow(pool()), (await getOffsiteStatus()).key?.saved]).toEqual([rows, true]);
  });

  test.for(RELEASES)(
    "of release $name comes back with its accounts and authenticator @full",
    async (release) => {
      daysLater(30);
      const done = await upload(await readFile(release.backup));
      expect(done).toMatchObject({ madeAt: release.manifest.createdAt, owners: [expect.anything()] });
      expect(await db().authenticator.count({ where: { secret: release.keys.authenticator.secret } })).toBe(
        1,
      );
      expect(await db().mailing.count({ where: { uncopied: { gt: 0 } } })).toBe(0);
    },
  );
});

test("what visitors sent to the new site joins the one that comes back, whose heartbeat stays at its address", async () => {
  const photo = new File([new Uint8Array(await plain(40, 20).png().toBuffer())], "foto.png");
  async function visit(...emails: string[]) {
    await db().text.create({ data: { key: "petition", en: "Justice", es: emails.join() } });
    await db().candleTally.create({ data: { id: 1, count: emails.length } });
    for (const email of emails) {
      const { firstName, lastName, message } = submission();
      await shareMemory(submission({ email, photo }), "es");
      await receiveContactMessage({ firstName, lastName, email, subject: "Hola", message }, "es");
      await sign({ ...signer(email), language: "es" });
      await subscribe(email, "es");
    }
  }
  await newSite();
  await visit("ana@example.org");
  await addUser(owner);
  await db().heartbeat.create({
    data: { id: 1, sealed: seal("https://beat.test/a"), calledAt: new Date(), triedAt: new Date() },
  });
  const [zip, { SITE_URL }] = [await joined(backupBytes()), env()];
  await newSite();
  await visit("ana@example.org", "luis@example.org");
  const [files, mails] = [await db().pictureFile.findMany(), await db().mail.findMany()];
  onTestFinished(() => void (env().SITE_URL = SITE_URL));
  env().SITE_URL = "https://rehearsal.test";

  expect(topics(await upload(zip))).toEqual(expect.arrayContaining(["visitors", "heartbeat"]));
  expect((await getHeartbeat()).host).toBeNull();
  const { post, contactMessage, signature, subscriber, candleTally } = db();
  expect(await db().pictureFile.findMany()).toEqual(expect.arrayContaining(files));
  expect(
    (await post.findMany({ orderBy: { serial: "asc" } })).map(({ kind, email }) => `${kind} ${email[0]}`),
  ).toEqual(["memory a", "signature a", "memory a", "memory l", "signature l"]);
  expect([
    await contactMessage.count(),
    await signature.count(),
    (await candleTally.findFirst()).count,
  ]).toEqual([3, 2, 3]);
  expect(await db().mail.count({ where: { id: { in: mails.map(({ id }) => id) } } })).toBe(mails.length);
  for (const { body } of mails) await confirmSubscription(/key=(\w+)/.exec(body)[1]);
  expect(await subscriber.count({ where: { confirmedAt: { not: null } } })).toBe(2);
});

test.runIf(store)("a server that runs on unused does not hide the copy of the one in use @full", async () => {
  await newSite();
  await addUser(owner);
  const { recoveryKey } = await connectStore(storeSchema.parse(store.access));
  onTestFinished(() => rm(path.join(store.folder, store.keys()[0].split("/")[0]), { recursive: true }));
  const { connectedAt } = await db().offsiteStore.findFirst();
  await db().offsiteStore.updateMany({ data: { connectedAt: new Date(+connectedAt + 1) } });
  await shareMemory(submission(), "es");
  await runCopy(Infinity);
  await db().post.deleteMany();
  await db().offsiteStore.updateMany({ data: { connectedAt } });
  await runCopy(Infinity);

  await newSite();
  const request = storeRequest.parse({ ...store.access, code, recoveryKey });
  const { details } = await recoverFromStore({ ...request, askWhich: true }, asker).catch((error) => error);
  expect(details.toConfirm.sites).toHaveLength(2);
  while (!(await recoverFromStore(request, asker)).done);
  expect(await db().post.count()).toBe(1);
});

test.runIf(store)(
  "a store's damaged copy changes nothing, and only what is chosen takes its place @full",
  async () => {
    const copy = async () => {
      while (!(await runCopy()).done);
    };
    const objects = (folder: string) =>
      store
        .keys()
        .filter((name) => name.includes(folder))
        .map((name) => path.join(store.folder, name));
    await newSite();
    await fillSite();
    const { recoveryKey } = await connectStore(storeSchema.parse(store.access));
    await copy();
    daysLater(0.002);
    await db().setting.create({ data: { key: "later", value: "" } });
    await copy();
    expect(objects("/copies/")).toHaveLength(2);
    await newSite();
    const before = await everyRow(pool());
    async function recover(fields: object = {}) {
      const request = storeRequest.parse({ ...store.access, code, recoveryKey, ...fields });
      for (let answer; ;) if ((answer = await recoverFromStore(request, asker)).done) return answer;
    }

    await expect(recover({ code: "wrong", endpoint: `http://${store.host}/none` })).rejects.toMatchObject({
      status: 403,
    });
    await expect(recover({ recoveryKey: otherKey })).rejects.toThrow("recovery.otherKey");
    const newest = objects("/copies/")[1];
    await writeFile(newest, (await readFile(newest)).fill(0, 40, 50));
    const refusal = await recover().catch((error) => error);
    expect(refusal).toMatchObject({
      key: "recovery.refused.damaged",
      details: { toConfirm: { older: [expect.any(String)] } },
    });
    const [older] = refusal.details.toConfirm.older;
    await rm(objects("/files/")[0]);
    await expect(recover({ copy: older })).rejects.toThrow("recovery.refused.file");
    expect(await everyRow(pool())).toEqual(before);

    expect(topics(await recover({ copy: older, withoutDamagedFiles: true }))).toEqual([
      "noMail",
      "lost",
      "formerServer",
      "erasures",
    ]);
    expect(await db().setting.count({ where: { key: "later" } })).toBe(0);
    const sizes = (await db().pictureFile.findMany()).map(({ bytes }) => bytes.length);
    expect(sizes.sort()).toEqual([0, ...Array(5).fill(400_000)]);
  },
);
