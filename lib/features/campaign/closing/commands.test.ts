import { beforeEach, expect, test } from "vitest";
import { dayIn } from "@/lib/common/dates";
import { collect, startCollecting } from "@/lib/features/campaign/collecting/commands";
import { listLate, showPetition } from "@/lib/features/campaign/collecting/queries";
import { collectRequest } from "@/lib/features/campaign/collecting/schema";
import { setVoided } from "@/lib/features/campaign/petition/commands";
import { confirmSignature } from "@/lib/features/campaign/petition/confirming";
import { petitionCard } from "@/lib/features/campaign/petition/metadata";
import { countSignatures, listSignatures } from "@/lib/features/campaign/petition/queries";
import { sign } from "@/lib/features/campaign/petition/signing";
import { saveSetting } from "@/lib/features/content/site/commands";
import { getSite } from "@/lib/features/content/site/queries";
import { texts } from "@/lib/features/content/texts/record";
import { switchSections } from "@/lib/features/operations/setup/commands";
import { db } from "@/lib/server/db";
import { newKey } from "@/lib/server/keys";
import { later, withMail } from "@/tests/support/outbox";
import { keyIn, signer } from "@/tests/support/petition";
import { closeCampaign, mailThanks, reopenCampaign } from "./commands";
import { previewClosing } from "./preview";
import { draftThanks, findClosingWords } from "./queries";

await withMail();

const HOUR = 3_600_000;
const WORDS = { outcome: "won" as const, text: { en: "The bill is law.", es: "Ya es ley." } };
const close = () => closeCampaign(WORDS, "ana");
const signAs = (email: string, changes = {}) => sign({ ...signer(email, changes), language: "en" });
let [key, wording] = ["", ""];
const send = (changes = {}) =>
  collect(key, collectRequest.parse({ ...signer(""), key, id: newKey(), wording, ...changes }));

async function confirm(recipient: string) {
  const { buttonUrl } = await db().mail.findFirstOrThrow({ where: { recipient } });
  return confirmSignature(keyIn(buttonUrl ?? ""));
}

beforeEach(async () => {
  await db()
    .$executeRaw`TRUNCATE "User", "Closing", "Revision", "Setting", "Text", "Signature", "MailTemplate" CASCADE`;
  await db().text.createMany({
    data: [
      { key: "name", en: "Ana Prueba", es: "" },
      { key: "petition", en: "We ask.", es: "" },
    ],
  });
  const names = { username: "Ana", usernameKey: "ana", email: "ana@example.org" };
  await db().user.create({ data: { id: "u", ...names, passwordHash: "", role: "editor", language: "es" } });
  [key, wording] = [await startCollecting("u", ""), (await showPetition()).statement?.id ?? ""];
});

test("whoever signed before the closing can still confirm, and nobody after it is stored", async () => {
  await signAs("before@example.org");
  expect(await previewClosing(await getSite("en"))).toMatchObject({ total: 0, waiting: 1, devices: 1 });
  await close();
  await expect(signAs("after@example.org")).rejects.toMatchObject({ key: "petition.closed.refusal" });
  // Signing again in person is not lost on someone who never opens their link.
  expect([await send({ email: "before@example.org" }), await countSignatures()]).toEqual([
    { late: false },
    1,
  ]);
  expect(await confirm("before@example.org")).toEqual({ success: true });
  expect([await countSignatures(), await db().unconfirmedSignature.count()]).toEqual([1, 0]);
});

test("in a race with the closing, exactly those who are told so have signed", async () => {
  const tries = Array.from({ length: 12 }, (_, at) => signAs(`${at}@example.org`));
  const [answers, stored] = await Promise.all([
    Promise.allSettled(tries),
    close().then(() => db().unconfirmedSignature.count()),
  ]);
  expect(answers.filter(({ status }) => status === "fulfilled")).toHaveLength(stored);
  expect(await db().unconfirmedSignature.count()).toBe(stored);
});

test("a device's signature counts by when it was made, whatever its clock, and a later one on reopening", async () => {
  await close();
  const closedAt = Date.now();
  later(48);
  const day = (at: number) => dayIn("America/New_York", at);
  const byClock = (out: number, made: number) => ({ signedAt: made + out, sentAt: Date.now() + out });
  for (const [changes, late] of [
    [{ signedAt: closedAt - HOUR }, false],
    [byClock(900 * HOUR, closedAt - HOUR), false],
    [{ onPaper: true, signedOn: day(closedAt) }, false],
    [byClock(-900 * HOUR, closedAt + HOUR), true],
    [{ onPaper: true, signedOn: day(Date.now()) }, true],
    [{}, true],
  ] as const)
    expect(await send(changes)).toEqual({ late });
  expect([await countSignatures(), (await listLate()).length]).toEqual([3, 3]);
  await reopenCampaign();
  expect([await countSignatures(), await listLate()]).toEqual([6, []]);
});

test("a late signature says why it is voided, and reopening counts none that the family voided", async () => {
  await send({ firstName: "Temprana" });
  await close();
  later(1);
  for (const firstName of ["Tardía", "Dudosa"]) await send({ firstName });
  const set = (search: string, voided: boolean) => setVoided({ voided, signatures: { search, upTo: 1e9 } });
  const listVoided = async () =>
    (await listSignatures({ view: "voided", search: "" })).signatures.map(({ name, late }) => [
      name.split(" ")[0],
      late,
    ]);
  await set("dudosa", false);
  await set("", true);
  expect(await listVoided()).toEqual([
    ["Dudosa", false],
    ["Tardía", true],
    ["Temprana", false],
  ]);
  await reopenCampaign();
  expect(await listVoided()).toEqual([
    ["Dudosa", false],
    ["Temprana", false],
  ]);
});

test("closing again keeps the day, and reopening keeps the words and every switch", async () => {
  await switchSections({ show: [], hide: ["signing"] });
  await close();
  const { closing } = await getSite("es");
  later(24);
  await close();
  expect((await getSite("es")).closing).toEqual(closing);
  await reopenCampaign();
  const site = await getSite("es");
  expect([site.closing, site.has("signing"), site.offers("officials")]).toEqual([null, false, true]);
  expect(await findClosingWords()).toEqual(WORDS);
});

test("the banner rests while the campaign is closed, until it is rewritten", async () => {
  const banner = async () => (await getSite("en")).text("banner").text;
  await db().text.create({ data: { key: "banner", en: "Sign today!", es: "" } });
  await close();
  expect(await banner()).toBe("");
  await reopenCampaign();
  expect(await banner()).toBe("Sign today!");
  later(-1);
  await close();
  later(2);
  await texts.save({ id: "banner", en: "Thank you." }, "ana");
  expect(await banner()).toBe("Thank you.");
});

test("thanks go once, to those who agreed to mail, and only when asked for", async () => {
  await signAs("agreed@example.org", { subscribe: true });
  await signAs("signed@example.org");
  for (const who of ["agreed", "signed"]) await confirm(`${who}@example.org`);
  const thank = async () => (await mailThanks(await draftThanks(), "ana")).repeated;
  await expect(thank()).rejects.toMatchObject({ status: 409 });
  await close();
  expect(await db().mailing.count()).toBe(0);
  expect((await Promise.all([thank(), thank()])).sort()).toEqual([false, true]);
  await reopenCampaign();
  await close();
  expect(await thank()).toBe(true);
  expect(await db().mailing.findMany()).toMatchObject([{ uncopied: 1 }]);
});

test("only a section that was public says that it is no longer shown", async () => {
  await switchSections({ show: [], hide: ["press"] });
  await saveSetting("PUBLISHED", "true");
  await switchSections({ show: [], hide: ["press", "updates"] });
  const { noticeFor } = await getSite("en");
  expect([noticeFor("pressPhotos"), noticeFor("update")]).toEqual(["underConstruction", "putAway"]);
  await close();
  expect((await getSite("en")).noticeFor("scoreboard")).toBe("putAway");
});

test("the closed petition's card names the person, and parts a heading from its text", async () => {
  await closeCampaign({ ...WORDS, text: { en: "## Thank you\n\nIt is law.\n\nWe rest.", es: "" } }, "ana");
  expect(petitionCard(await getSite("en"), 2)).toMatchObject({
    words: "Thank you · It is law. We rest.",
    foot: "Ana Prueba",
  });
});
