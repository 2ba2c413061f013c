import pg from "pg";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { saveMailSettings } from "@/lib/features/audience/mail/commands";
import { mailSettings } from "@/lib/features/audience/mail/schema";
import { decideOne, undo } from "@/lib/features/community/moderation/decisions";
import { findLastDecision } from "@/lib/features/community/moderation/queries";
import { db } from "@/lib/server/db";
import { requireWithinLimit } from "@/lib/server/rate-limits";
import { withDatabase } from "@/tests/support/database";
import { keyIn, pdfText, signer } from "@/tests/support/petition";
import { setNumbers, setVoided } from "./commands";
import { petitionPdf } from "./document";
import { goalFor } from "./goal";
import { countSignatures, listRecentSigners, listSignatures } from "./queries";
import { confirmSignature, findConfirmable } from "./confirming";
import { purgeSignatures, sign } from "./signing";
import { signaturesCsv } from "./spreadsheet";
import { findStatement } from "./wording";

withDatabase();

/** Nothing is sent here: the tests read the outbox. */
const setUpMail = () =>
  saveMailSettings(mailSettings.parse({ provider: "resend", from: "a@example.org", key: "k" }));

const INES = "ines@example.org";
const later = (days: number) => vi.setSystemTime(Date.now() + days * 86_400_000);

async function word(en: string, es: string, sample = false) {
  const text = { en, es, sample };
  await db().text.upsert({ where: { key: "petition" }, create: { key: "petition", ...text }, update: text });
}

/** Signs, and takes the link's key from the outbox. */
async function keyFor(email: string, changes?: object) {
  await sign({ ...signer(email, changes), language: "es" });
  const sent = await db().mail.findFirst({ where: { recipient: { not: "" } } });
  await db().mail.deleteMany();
  return sent ? keyIn(/http\S+/.exec(sent.body)?.[0] ?? "") : "";
}

const signed = async (email: string, changes?: object) => confirmSignature(await keyFor(email, changes));

async function expectCount(count: number) {
  const rows = await db().countedSignature.count();
  expect([await countSignatures(), rows]).toEqual([count, count]);
}

beforeEach(async () => {
  await word("We ask.", "Pedimos.");
  await setUpMail();
});
afterEach(async () => {
  vi.useRealTimers();
  await db()
    .$executeRaw`TRUNCATE "Wording", "Petition", "Post", "Decision", "Mail", "MailedLink", "RateLimit" CASCADE`;
});

test("each link confirms what was typed with it, and nothing alters a confirmed signature", async () => {
  const before = await keyFor("i.nes@gmail.com", { firstName: "Antes" });
  const own = await keyFor("ines@gmail.com", { showName: false });
  const after = await keyFor("ines+x@googlemail.com", { firstName: "Después" });
  await expectCount(0);
  for (const key of [own, before, after, own]) await confirmSignature(key);
  expect(await keyFor("ines@gmail.com", { firstName: "INES" })).toBe("");
  expect(await db().signature.findMany()).toMatchObject([{ firstName: "Inés", showName: false }]);
  await expectCount(1);
});

test("a second name at one mailbox is told that it was not counted, by mail and by its link", async () => {
  const mailTo = async (firstName: string, subscribe = false) => {
    const answer = await sign({ ...signer(INES, { firstName, subscribe }), language: "en" });
    const { body, buttonUrl } = await db().mail.findFirstOrThrow({ orderBy: { serial: "desc" } });
    expect([answer, body.includes(firstName)]).toEqual([{ success: true }, false]);
    return { body, key: buttonUrl ? keyIn(buttonUrl) : "" };
  };
  const [first, second] = [await mailTo("José Luis"), await mailTo("José Manuel")];
  expect([first, second].map(({ body }) => body.includes("not counted"))).toEqual([false, true]);
  expect(await confirmSignature(first.key)).toEqual({ success: true });
  expect([await findConfirmable(first.key), await findConfirmable(second.key)]).toEqual([
    "signed",
    "otherName",
  ]);
  expect(await confirmSignature(second.key, "es")).toMatchObject({
    counted: false,
    message: expect.stringContaining("no se contó"),
  });
  expect(await mailTo("José Antonio")).toEqual({ body: expect.stringContaining("was not counted"), key: "" });
  await confirmSignature((await mailTo("José Antonio", true)).key);
  expect(await db().subscriber.findMany()).toMatchObject([{ email: INES, name: "" }]);
  expect(await db().signature.findMany()).toMatchObject([{ firstName: "José Luis" }]);

  await setVoided({ voided: true, signatures: { search: "", upTo: 1e9 } });
  expect(await findConfirmable(first.key)).toBe("voided");
  expect(await confirmSignature(first.key)).toMatchObject({ counted: false });
});

test("without mail, a second name at one mailbox goes to the moderators too", async () => {
  await db().mailAccount.deleteMany();
  for (const firstName of ["José Luis", "José Manuel", "jose luis"]) await keyFor(INES, { firstName });
  expect(await db().post.count()).toBe(2);
});

test("a crowd shares its statements, and each is still limited and refused alone", async () => {
  const statements = vi.spyOn(pg.Client.prototype, "query");
  const crowd = Array.from({ length: 301 }, async (_, place) => {
    await requireWithinLimit("signature", "the vigil's Wi-Fi");
    await sign({ ...signer(`n${place}@example.org`, place === 7 ? { wording: "old" } : {}), language: "es" });
  });
  const refused = (await Promise.allSettled(crowd)).flatMap(({ reason }, place) =>
    reason ? [[place, reason.key]] : [],
  );
  const sent = statements.mock.calls.length;
  statements.mockRestore();
  expect(refused).toEqual([
    [7, "petition.reworded"],
    [300, "errors.tooManyPosts"],
  ]);
  expect(await db().mail.count()).toBe(299);
  expect(sent).toBeLessThan(80);
  later(0.01);
  await requireWithinLimit("signature", "the vigil's Wi-Fi");
});

test("a second tap sends no mail, a later try does, and a mailbox gets five a day", async () => {
  for (let index = 0; index < 5; index++) {
    expect([await keyFor(INES), await keyFor(INES)].map(Boolean)).toEqual([true, false]);
    later(0.01);
  }
  await expect(keyFor(INES)).rejects.toMatchObject({ status: 429, key: "mail.tooMany" });
  later(1);
  expect(await keyFor(INES)).not.toBe("");
});

test("what is not confirmed in seven days goes", async () => {
  const [kept, lost] = [await keyFor(INES), await keyFor("luz@example.org")];
  later(6.9);
  await purgeSignatures();
  await confirmSignature(kept);
  later(0.2);
  await purgeSignatures();
  await expect(confirmSignature(lost)).rejects.toMatchObject({ status: 404 });
  expect(await db().unconfirmedSignature.count()).toBe(0);
  await expectCount(1);
});

test("nobody signs an empty statement, or another than the one they read", async () => {
  const wording = (await findStatement())?.id;
  await word("We demand.", "Exigimos.");
  await expect(keyFor(INES, { wording })).rejects.toMatchObject({ key: "petition.reworded" });
  await word("", "");
  await expect(keyFor(INES)).rejects.toMatchObject({ key: "petition.notOpen" });
});

test("the count follows voiding and deleting, and voiding all spares later signers", async () => {
  for (const name of ["a", "b", "c"]) await signed(`${name}@spam.example`);
  await signed(INES, { lastName: "Mierda" });
  const { upTo, total } = await listSignatures({ view: "counted", search: "SPAM.example" });
  await signed("d@spam.example", { firstName: "Tarde" });
  expect(await setVoided({ voided: true, signatures: { search: "%", upTo } })).toEqual({ count: 0 });
  expect(await setVoided({ voided: true, signatures: { search: "spam", upTo } })).toEqual({ count: total });
  await expectCount(2);
  expect(await listRecentSigners()).toEqual([{ name: "Tarde Muñoz", city: "" }]);
  expect(await keyFor("a@spam.example")).toBe("");
  await db().signature.deleteMany({ where: { mailbox: { in: ["a@spam.example", INES] } } });
  await expectCount(1);
  await setVoided({ voided: false, signatures: { search: "", upTo } });
  await expectCount(3);
});

test("without mail a signature follows the moderators, and takes its post along", async () => {
  await db().mailAccount.deleteMany();
  for (const email of [INES, "ines+2@example.org", "luz@example.org", "sol@example.org"]) await keyFor(email);
  const [ines = "", luz = ""] = (await db().post.findMany({ orderBy: { serial: "asc" } })).map(
    ({ id }) => id,
  );
  await expectCount(0);
  await decideOne(ines, "A", "mod");
  await expectCount(1);
  await undo((await findLastDecision("mod"))?.id ?? 0, "mod");
  await expectCount(0);
  later(8);
  await decideOne(luz, "A", "mod");
  await decideOne(luz, "R", "mod");
  await expectCount(0);
  await purgeSignatures();
  expect(await db().post.count()).toBe(3);
  later(1);
  await purgeSignatures();
  expect([await db().post.count(), await db().signature.count()]).toEqual([2, 2]);

  await setUpMail();
  await signed(INES, { firstName: "Ines" });
  await expectCount(1);
  expect(await db().post.count()).toBe(1);
});

test("the PDF has each wording, folded towns and every name, but no address and no fiction", async () => {
  await word("Tomás Ejemplo", "Tomás Ejemplo", true);
  await signed("a@example.org", { firstName: "முருகன்", lastName: "மாதிரி", city: "மதுரை" });
  await word("We ask.", "Pedimos:\n\n1. **Verdad**\n2. [Justicia](https://example.org/j)");
  const early = await keyFor("b@example.org", { firstName: "Thảo", lastName: "Łoś", city: "SAN GERMAN" });
  await word("We demand.", "¿Qué pasó? Exigimos una explicación.");
  await confirmSignature(early);
  await signed("c@example.org", { lastName: "Mun\u0303oz", city: "San Germán", showName: false });
  await signed("d@example.org", { firstName: "Anulada" });
  await setVoided({ voided: true, signatures: { search: "anulada", upTo: 1e9 } });
  await setNumbers({ goal: 0, paperCount: 1200 });

  const text = await pdfText(await petitionPdf("es"));
  for (const part of [
    "¿Qué pasó? Exigimos una explicación. Firmada por 3 personas 3 firmaron en este sitio y confirmaron por correo. 1,200 personas más",
    "Versión 1: 1 firma Se firmó cuando el sitio mostraba un texto de muestra",
    "Versión 2: 1 firma Pedimos: 1. Verdad 2. Justicia (https://example.org/j)",
    "San Germán2 Otros lugares1",
    "1[en otra escritura][en otra escritura]01608",
    "2Thảo Łoś",
    "3Inés Muñoz",
    "Página 2",
  ])
    expect(text).toContain(part);
  expect(text).not.toMatch(/@|Ejemplo|Anulada/);
});

test("a town is shown once three signers have written it", async () => {
  const towns = async () => (await listRecentSigners()).map(({ city }) => city).sort();
  for (const [name, city] of Object.entries({ a: "La familia miente", b: "Lynn", c: "LYNN", d: "Lynn 💩" }))
    await signed(`${name}@example.org`, { city });
  expect(await towns()).toEqual(["", "", "", ""]);
  await signed(INES, { city: "Lynn", showName: false });
  expect(await towns()).toEqual(["", "", "LYNN", "Lynn"]);
});

test("without mail, whoever was rejected can sign again", async () => {
  await db().mailAccount.deleteMany();
  await keyFor(INES, { city: "Mal" });
  await decideOne((await db().post.findFirstOrThrow()).id, "R", "mod");
  await keyFor(INES, { city: "Bien" });
  expect(await db().post.findMany()).toMatchObject([{ status: "U", message: "Bien 01608" }]);
});

test("a domain's two spellings are one mailbox (small case 25)", async () => {
  await signed("ana@piñata.example");
  expect(await keyFor("ana@xn--piata-pta.example")).toBe("");
});

test("the PDF prints names in the scripts that are common in the United States (small case 28)", async () => {
  const names = ["Kaʻiu", "Wei 伟", "陳", "さくら", "민준", "Даша", "Νίκος"];
  for (const [place, firstName] of [...names, "محمد علي", "अनिल", "דוד"].entries())
    await signed(`n${place}@example.org`, { firstName });
  const text = await pdfText(await petitionPdf("en"));
  for (const name of names) expect(text).toContain(`${name} Muñoz`);
  expect(text).not.toMatch(/another script|\[\?\]/);
});

test("the spreadsheet keeps accents and zeros, and holds no formula", async () => {
  await signed(INES, { firstName: "=1+1" });
  await keyFor("luz@example.org");
  const file = Buffer.from(await (await signaturesCsv("es")).arrayBuffer()).toString();
  expect(file.split("\r\n")).toEqual([
    expect.stringMatching(/^\ufeff"Núm.","Nombre"/),
    expect.stringMatching(
      /^"1","'=1\+1","Muñoz","ines@example.org","Villa Prueba","=""01608""","\d{4}-\d\d-\d\d","1"/,
    ),
    "",
  ]);
});

test.each([
  [0, 0, 100],
  [100, 0, 250],
  [999, 0, 1000],
  [100_000, 0, 250_000],
  [5, 40, 40],
  [300, 300, 500],
])("with %i signatures and %i chosen, the goal is %i", (count, chosen, goal) => {
  expect(goalFor(count, chosen)).toBe(goal);
});
