import path from "node:path";
import { afterEach, expect, test } from "vitest";
import { importPeople, undoImport } from "@/lib/features/audience/imports/commands";
import { listImports } from "@/lib/features/audience/imports/queries";
import { importRequest } from "@/lib/features/audience/imports/schema";
import { sendMailings } from "@/lib/features/audience/mailings/feeder";
import { erase } from "@/lib/features/audience/supporters/erase";
import { countUnnamedLeavers, listSupporters } from "@/lib/features/audience/supporters/queries";
import { supporterFilter } from "@/lib/features/audience/supporters/schema";
import { answerComing, sayComing } from "@/lib/features/campaign/coming/commands";
import { tellThoseComing } from "@/lib/features/campaign/coming/notices";
import { eraseWithoutAddress } from "@/lib/features/campaign/petition/commands";
import { eraseImported } from "@/lib/features/community/moderation/commands";
import { submitPost } from "@/lib/features/community/moderation/submit";
import { restoreBackup } from "@/lib/features/operations/backup/restore";
import { saveBackup } from "@/lib/features/operations/backup/save";
import { MIGRATIONS } from "@/lib/host/root";
import { db, pool } from "@/lib/server/db";
import { readMigrations } from "@/lib/server/migrate";
import { addEvents } from "@/scripts/bench/rows";
import { everyRow } from "@/tests/support/backups";
import { mailTo } from "@/tests/support/mailings";
import { withMail } from "@/tests/support/outbox";
import { importForm } from "@/tests/support/people-files";
import { keyIn } from "@/tests/support/updates";
import { confirmSubscription, subscribe } from "./commands";
import { stopMailing } from "./leaving";
import { unsubscribe } from "./unsubscribe-links";

const FILE = path.join(process.env.DATA_DIR, "site.zip");

const { server, recipients } = await withMail();
afterEach(() => db().$executeRaw`TRUNCATE "Import", "Coming", "Event", "Post" CASCADE`);

const [ANA, LUZ, SOL] = ["ana@example.org", "luz@example.org", "sol@example.org"];

async function keyFor(email: string) {
  await sendMailings();
  return keyIn((await server.take(email)).text);
}
async function joins(email: string) {
  await subscribe(email, "en");
  await confirmSubscription(await keyFor(email));
}
const bring = (content: string, as = "subscribers") =>
  importPeople(importRequest.parse(Object.fromEntries(importForm(content, { as }))), "en");
const undoFirst = async () => undoImport((await listImports()).at(-1).id);
const listed = async () => (await db().subscriber.findMany()).map(({ email }) => email).sort();
const left = async () => (await listSupporters(supporterFilter.parse({ mail: "stopped" }), "en")).supporters;
const writes = (email: string, message: string) =>
  submitPost({
    firstName: "Ana",
    lastName: "Prueba",
    anonymous: false,
    email,
    message,
    kind: "support",
    language: "es",
  });
const comes = (name: string, email: string) => sayComing({ id: "e4", name, email, visit: "phone" }, "es");
const restore = async () => restoreBackup(FILE, await readMigrations(MIGRATIONS), { replace: true });
const stored = async () => JSON.stringify(await everyRow(pool()));

test("each yes and no is kept, and one link leaves again and again", async () => {
  await joins(ANA);
  await mailTo("everyone");
  const key = await keyFor(ANA);
  await Promise.all([unsubscribe(key), unsubscribe(key)]);
  await subscribe(ANA, "en");
  const asked = await keyFor(ANA);
  expect(await left()).toMatchObject([{ email: ANA, stopped: { reason: "unsubscribed" } }]);
  await confirmSubscription(asked);
  await stopMailing([ANA], "complained", "import");
  expect([await listed(), await left()]).toEqual([[ANA], []]);
  await unsubscribe(key);
  expect(await listed()).toEqual([]);
  // Stored digests cannot be made again, so this one must never change.
  const digest = "46ab9d965365c0d7f74be0b83a0f552855dd69bed26a6d9e93498d0c6258be7f";
  const [yes, no] = [
    { digest, reason: null, source: "updates" },
    { digest, reason: "unsubscribed", source: "link" },
  ];
  expect(await db().consent.findMany({ orderBy: { at: "asc" } })).toMatchObject([yes, no, yes, no]);

  await erase("Ana+vigil@example.org");
  await unsubscribe(key);
  await bring(`Email,Unsubscribed\n${ANA},yes`);
  expect(await stored()).not.toContain(ANA);
  expect(await db().consent.count({ where: { reason: null } })).toBe(0);
});

test("a key that was cut short or altered is refused, and takes nobody off", async () => {
  await joins(ANA);
  await mailTo("everyone");
  const key = await keyFor(ANA);
  for (const wrong of [key.slice(0, -1), `${key.slice(0, 24)}${"0".repeat(24)}`, "0".repeat(48), "ñ"])
    await expect(unsubscribe(wrong)).rejects.toMatchObject({ status: 404 });
  expect(await listed()).toEqual([ANA]);
});

test("a link works while its import is undone, and after it is made again", async () => {
  const file = `Email\n${ANA}\n${LUZ}\n${SOL}`;
  await bring(file);
  await mailTo("everyone");
  const keys = [await keyFor(ANA), await keyFor(LUZ)];
  await undoFirst();
  expect(await stored()).not.toContain(ANA);
  await unsubscribe(keys[0]);
  expect(await countUnnamedLeavers()).toBe(1);
  await bring(file);
  await unsubscribe(keys[1]);
  expect([await listed(), (await left()).length, await countUnnamedLeavers()]).toEqual([[SOL], 2, 0]);
});

test("a no to mail keeps no signature out, and a bounce names nobody who was on no list", async () => {
  await stopMailing([ANA], "bounced");
  expect(await left()).toEqual([]);
  expect(await bring(`Name,Email\nAna Prueba,${ANA}`, "signatures")).toMatchObject({ added: 1 });
  expect(await bring(`Email\n${ANA}`)).toMatchObject({ added: 0 });
});

test("undoing keeps whoever is in another import, as that file had them, until it is undone too", async () => {
  const crowd = Array.from({ length: 600 }, (_, place) => `Otra,p${place}@example.org`);
  await bring(["Name,Email", ...crowd, `Wrong,${ANA}`].join("\n"));
  await bring(`Name,Email\nAna,${ANA}\n${crowd[0]}`);
  expect(await listImports()).toMatchObject([
    { all: 2, people: 0 },
    { all: 601, people: 599 },
  ]);
  expect(await undoFirst()).toMatchObject({ count: 599 });
  expect(await db().subscriber.findMany({ orderBy: { email: "asc" } })).toMatchObject([
    { name: "Ana" },
    { name: "Otra" },
  ]);
  expect(await undoFirst()).toMatchObject({ count: 2 });
  expect([await listed(), await listImports()]).toEqual([[], []]);
});

test("erasing takes a second name that came under the same email", async () => {
  await addEvents(4);
  for (const name of ["José Luis García", "José Manuel García"]) await comes(name, ANA);
  await comes("Luz", LUZ);
  expect(await erase(ANA)).toBe(2);
  expect(await db().coming.findMany()).toMatchObject([{ name: "Luz" }]);
});

test("an event's notices outlast leaving the mailings, but not a complaint", async () => {
  await addEvents(4);
  for (const email of [ANA, LUZ]) {
    await comes(email.slice(0, 3), email);
    await answerComing(await keyFor(email), true);
  }
  await stopMailing([ANA], "unsubscribed");
  await stopMailing([LUZ], "complained");
  await db().event.deleteMany();
  await tellThoseComing();
  expect(recipients()).toEqual([ANA]);
});

test("a restore keeps every no, and erases again all but what was given after an erasure @full", async () => {
  const [MAR, EVA] = ["mar@example.org", "eva@example.org"];
  await addEvents(4);
  for (const email of [ANA, LUZ, MAR, EVA]) await joins(email);
  await erase(SOL);
  await writes(SOL, "Given anew");
  for (const email of ["Luz+x@example.org", MAR]) await writes(email, "To be erased");
  for (const name of ["Luz", "Segunda"]) await comes(name, LUZ);
  await bring("Name,City\nInés Muñoz,Lynn\nInés Muñoz,Lynn", "signatures");
  await sendMailings();
  server.received.length = 0;
  await mailTo("everyone");
  const imported = await writes(SOL, "To be erased: años\ndespués");
  await db().post.update({ where: { id: imported }, data: { serial: -1, email: "", mailbox: "" } });
  await saveBackup(FILE);

  await eraseImported([imported]);
  const keys = [await keyFor(ANA), await keyFor(EVA)];
  await unsubscribe(keys[0]);
  for (const email of [LUZ, MAR]) await erase(email);
  await server.take(MAR);
  await joins(MAR);
  const [erased, namesake] = await db().signature.findMany();
  await eraseWithoutAddress([erased.id]);
  for (let times = 0; times < 2; times++) {
    await restore();
    expect(await listed()).toEqual([EVA, MAR]);
    expect(await stored()).not.toMatch(/luz(\+x)?@|Segunda|To be erased/i);
    expect(await db().post.findMany()).toMatchObject([{ message: "Given anew" }]);
    expect(await db().signature.findMany()).toMatchObject([{ id: namesake.id }]);
  }
  server.received.length = 0;
  await sendMailings();
  expect(recipients()).not.toContain(ANA);
  expect(await left()).toContainEqual(expect.objectContaining({ email: ANA }));

  // The server is lost, and the backup is older than the mail.
  await pool().query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await restore();
  for (let times = 0; times < 2; times++) await unsubscribe(keys[1]);
  expect(await listed()).not.toContain(EVA);
});
