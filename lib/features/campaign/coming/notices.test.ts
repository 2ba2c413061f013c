import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import type { Lang } from "@/lib/common/language";
import { cancelEvent, cancelOccurrence } from "@/lib/features/campaign/calendar/commands";
import { importEvents } from "@/lib/features/campaign/calendar/importing/import";
import { requireOccurrence } from "@/lib/features/campaign/calendar/queries";
import { dates, events } from "@/lib/features/campaign/calendar/record";
import { eventForm, occurrenceForm } from "@/lib/features/campaign/calendar/schema";
import { db } from "@/lib/server/db";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { MailServer } from "@/tests/support/mail-server";
import { saveEvent, saveOccurrence } from "@/tests/support/records";
import { answerComing, purgeComing, sayComing } from "./commands";
import { tellThoseComing } from "./notices";
import { countComing } from "./queries";
import { restoreReviewed, saveReviewed } from "./review";

const server = await MailServer.create();
Object.assign(process.env, server.settings, { AUTH_SECRET: "a secret that only this test file uses" });
withDatabase();
beforeAll(async () => {
  await server.start();
  return () => server.stop();
});
beforeEach(async () => {
  vi.setSystemTime("2086-05-01T12:00:00Z");
  await Promise.all([db().coming.deleteMany(), db().mailedLink.deleteMany(), db().rateLimit.deleteMany()]);
});

const VIGIL = { titleEn: "Vigil", titleEs: "Vigilia", startDate: "2086-05-10", startTime: "17:00" };
const save = (changes = {}) => saveEvent(eventForm.parse({ ...VIGIL, ...changes }));
const keyIn = (text = "") => /key=(\w+)/.exec(text)?.[1] ?? "";
const say = (id: string, email = "ana@example.org", lang: Lang = "en") =>
  sayComing({ id, name: "Ana", email, visit: "" }, lang);

/** Runs it twice at once, as two servers would, and takes what arrives. */
async function told() {
  await Promise.all([tellThoseComing(), tellThoseComing()]);
  return server.received.splice(0);
}
const subjects = async () => (await told()).map(({ subject }) => subject);

async function join(id: string, lang: Lang = "en") {
  await say(id, "ana@example.org", lang);
  await answerComing(keyIn((await told())[0]?.text), true);
}

test("one mailbox counts once, is asked once, and hears nothing until it confirms", async () => {
  const id = await save();
  await Promise.all(Array.from({ length: 40 }, (_, n) => say(id, `a.na+${n}@gmail.com`)));
  expect(await countComing({ id })).toBe(1);
  const asked = await told();
  expect(asked).toMatchObject([{ subject: "Confirm your reminder: Vigil" }]);
  await save({ id, location: "The bridge" });
  expect(await told()).toEqual([]);
  await answerComing(keyIn(asked[0]?.text), true);
  expect(await subjects()).toEqual(["New time or place: Vigil"]);
});

test("each real change to a date is mailed once, in the person's language", async () => {
  const series = await save({ repeat: "weekly" });
  const id = `${series}-2086-05-17`;
  await join(id, "es");
  await save({ id: series, repeat: "weekly", descriptionEs: "Trae una vela", titleEn: "Candles" });
  await cancelOccurrence(series, true);
  expect(await told()).toEqual([]);
  await save({ id: series, repeat: "weekly", startTime: "18:00" });
  expect(await told()).toMatchObject([{ text: expect.stringMatching(/6:00[^]*Antes era:\n.*5:00/) }]);
  await saveOccurrence(occurrenceForm.parse({ ...VIGIL, id, startDate: "2086-05-18" }));
  expect(await subjects()).toEqual(["Cambio de hora o lugar: Vigilia"]);
  await cancelOccurrence(id, true);
  expect(await subjects()).toEqual(["Cancelado: Vigilia"]);
  await cancelOccurrence(id, false);
  expect(await subjects()).toEqual(["Sí se hará: Vigilia"]);
  await events.delete(series);
  const last = await told();
  expect(last).toMatchObject([{ subject: "Cancelado: Vigilia" }]);
  await answerComing(keyIn(last[0]?.text), false);
  expect([await countComing({ id }), await db().mailedLink.count()]).toEqual([0, 0]);
});

test("a series that goes to other days takes each date's list along", async () => {
  const id = await save({ repeat: "weekly" });
  await join(`${id}-2086-05-17`);
  await save({ id, repeat: "weekly", startDate: "2086-05-11" });
  expect(await told()).toMatchObject([
    { subject: "New time or place: Vigil", link: expect.stringContaining(`/standouts/${id}-2086-05-17`) },
  ]);
  expect(await countComing({ id: `${id}-2086-05-17` })).toBe(1);
  vi.setSystemTime("2086-05-19T12:00:00Z");
  await save({ id, repeat: "weekly", startDate: "2086-05-13" });
  expect(await told()).toEqual([]);
});

test("a series that loses a date offers its nearest", async () => {
  const id = await save({ repeat: "weekly" });
  await join(`${id}-2086-05-17`);
  await save({ id, repeat: "monthly" });
  expect(await told()).toMatchObject([
    { subject: "New dates: Vigil", link: expect.stringMatching(`${id}$`) },
  ]);
});

test("an event that becomes weekly from an earlier date has not moved", async () => {
  const id = await save();
  await join(id);
  await save({ id, repeat: "weekly", startDate: "2086-05-03" });
  expect(await told()).toEqual([]);
});

test("a series that is cut down to one date keeps that date's list", async () => {
  const id = await save({ repeat: "weekly" });
  await join(`${id}-2086-05-17`);
  await save({ id, startDate: "2086-05-17" });
  expect(await told()).toEqual([]);
  expect(await countComing(await requireOccurrence(`${id}-2086-05-17`))).toBe(1);
});

test("an import that moves an event is mailed too", async () => {
  const bringIn = (hour: number) =>
    importEvents(
      new File([calendarFile(vevent("m", "SUMMARY:March", `DTSTART:20860520T${hour}0000Z`))], "a"),
      "en",
    );
  await bringIn(15);
  await join((await db().event.findFirstOrThrow({ where: { titleEn: "March" } })).id);
  await bringIn(16);
  expect(await subjects()).toEqual(["New time or place: March"]);
});

test("the reminder comes once, again after a postponement, and nothing comes afterwards", async () => {
  const id = await save();
  await join(id);
  vi.setSystemTime("2086-05-09T12:00:00Z");
  expect(await told()).toEqual([]);
  vi.setSystemTime("2086-05-09T21:00:00Z");
  expect(await subjects()).toEqual(["Reminder: Vigil"]);
  await save({ id, startDate: "2086-07-01" });
  expect(await subjects()).toEqual(["New time or place: Vigil"]);
  vi.setSystemTime("2086-07-01T12:00:00Z");
  await purgeComing();
  expect(await subjects()).toEqual(["Reminder: Vigil"]);
  vi.setSystemTime("2086-07-02T12:00:00Z");
  await events.delete(id);
  expect(await told()).toEqual([]);
});

test("a crowd is told in full @full", async () => {
  const id = await save();
  await join(id);
  const row = await db().coming.findFirstOrThrow({ omit: { serial: true } });
  const others = Array.from({ length: 110 }, (_, n) => `p${n}@example.org`);
  await db().coming.createMany({
    data: others.map((email) => ({ ...row, id: email, email, mailbox: email, tapKey: email })),
  });
  await cancelOccurrence(id, true);
  expect((await told()).flatMap(({ to }) => to).sort()).toEqual([...others, row.email].sort());
});

test("an unconfirmed address goes after 7 days, and the list 30 days after the event", async () => {
  const id = await save();
  await join(id);
  await say(id, "luz@example.org");
  await told();
  vi.setSystemTime("2086-05-08T13:00:00Z");
  await purgeComing();
  const left = JSON.stringify([await db().coming.findMany(), await db().mailedLink.findMany()]);
  expect([left.includes("ana@"), left.includes("luz@"), await countComing({ id })]).toEqual([true, false, 2]);
  vi.setSystemTime("2086-06-10T12:00:00Z");
  await purgeComing();
  expect([await countComing({ id }), await db().mailedLink.count()]).toEqual([0, 0]);
});

test("after an outage only the latest news of a date arrives", async () => {
  const id = await save();
  await join(id);
  await server.stop();
  for (const cancelled of [true, false]) {
    await cancelOccurrence(id, cancelled);
    await tellThoseComing();
  }
  await server.start();
  vi.setSystemTime("2086-05-01T13:00:00Z");
  expect(await subjects()).toEqual(["Back on: Vigil"]);
});

test("the sixth unconfirmed address of a day is told that no mail went, and confirming starts anew", async () => {
  const ids = [];
  while (ids.length < 7) ids.push(await save());
  for (const id of ids.slice(0, 5)) expect(await say(id)).toEqual({ success: true });
  expect(await say(ids[5])).toMatchObject({ message: expect.stringContaining("we sent no new one") });
  const asked = await told();
  expect([asked.length, await countComing({ id: ids[5] })]).toEqual([5, 1]);
  await answerComing(keyIn(asked[0].text), true);
  expect([await say(ids[6]), await subjects()]).toEqual([
    { success: true },
    ["Confirm your reminder: Vigil"],
  ]);
});

test("each person counts once, and the count does not tell whose address is listed", async () => {
  const id = await save();
  const counts = [];
  for (const [name, email, visit] of [
    ["Ana", "", "hers"],
    ["ANA", "ana@example.org", "hers"],
    ["Luis", "ana@example.org", "hers"],
    ["Ana", "ana@example.org", "a stranger's"],
    ["Ana", "nobody@example.org", "another's"],
  ]) {
    await sayComing({ id, name, email, visit }, "en");
    counts.push(await countComing({ id }));
  }
  expect(counts).toEqual([1, 1, 2, 3, 4]);
  expect((await told()).flatMap(({ to }) => to)).toEqual(["ana@example.org", "nobody@example.org"]);
});

test("another name on one phone, or another address once the first is confirmed, replaces nobody", async () => {
  const id = await save();
  const come = (name: string, email: string) => sayComing({ id, name, email, visit: "theirs" }, "en");
  await come("José Soto", "padre@example.org");
  await answerComing(keyIn((await told())[0]?.text), true);
  await come("Josefa Soto", "");
  for (const email of ["hijo@example.org", "Hijo@example.org"]) await come("José Soto", email);
  expect(await db().coming.findMany({ orderBy: { serial: "asc" } })).toMatchObject([
    { email: "padre@example.org", confirmed: true },
    { name: "Josefa Soto" },
    { email: "hijo@example.org" },
  ]);
  expect(await told()).toMatchObject([{ to: ["hijo@example.org"] }]);
});

const ask = (changes: object) => saveReviewed(eventForm.parse({ ...VIGIL, ...changes }), "luz");
const listFor = async (changes: object) => {
  const refusal = await ask(changes).catch((error) => error);
  expect(refusal).toMatchObject({ status: 409 });
  return refusal.details.toConfirm;
};

test("a change to a series' dates is listed, and kept only once that very list is confirmed", async () => {
  const weekly = { repeat: "weekly", until: "2086-05-24" };
  const id = await save(weekly);
  await ask({ ...weekly, id, titleEn: "Candles" });
  const change = { ...weekly, id, repeat: "biweekly", startDate: "2086-05-11" };
  const stored = await db().event.findUnique({ where: { id } });
  const early = await listFor(change);
  await join(`${id}-2086-05-24`);
  const list = await listFor({ ...change, confirm: early.confirm });
  expect(list).toMatchObject({
    moved: [{ id }, { id: `${id}-2086-05-24`, after: { start: "2086-05-25T17:00:00-04:00" } }],
    added: [],
    removed: [{ id: `${id}-2086-05-17` }],
    mailed: { count: 1, names: ["Ana"] },
  });
  expect([await db().event.findUnique({ where: { id } }), await told()]).toEqual([stored, []]);
  await ask({ ...change, confirm: list.confirm });
  expect(await subjects()).toEqual(["New time or place: Vigil"]);
  const [{ version }] = (await events.listVersions(id)).versions;
  await events.restoreVersion(id, version, "luz");
  expect((await requireOccurrence(`${id}-2086-05-17`)).start).toContain("05-17");
});

test("an earlier version that moves a date or mails someone is listed first, when that is asked for", async () => {
  const id = await save({ repeat: "weekly", until: "2086-05-17" });
  await save({ id, repeat: "weekly", until: "2086-05-17", startTime: "18:00" });
  const date = `${id}-2086-05-17`;
  await saveOccurrence(occurrenceForm.parse({ ...VIGIL, id: date, startDate: "2086-05-16" }));
  await join(date);
  for (const [kind, record, of] of [
    ["date", dates, date],
    ["event", events, id],
  ] as const) {
    const request = { kind, id: of, version: (await record.listVersions(of)).versions[0].version, ask: true };
    const refusal = await restoreReviewed(request, "luz").catch((error) => error);
    expect(refusal).toMatchObject({ status: 409, details: { toConfirm: { mailed: { count: 1 } } } });
    expect(await told()).toEqual([]);
    await restoreReviewed({ ...request, confirm: refusal.details.toConfirm.confirm }, "luz");
    expect(await subjects()).toEqual(["New time or place: Vigil"]);
  }
});

test("nobody is mailed about, or pointed to, a date that has passed", async () => {
  const id = await save({ repeat: "weekly" });
  await join(id);
  await join(`${id}-2086-05-17`);
  vi.setSystemTime("2086-05-12T12:00:00Z");
  await save({ id, repeat: "weekly", startDate: "2086-05-13", until: "2086-05-13", location: "Bridge" });
  expect(await told()).toMatchObject([
    { subject: "New dates: Vigil", text: expect.stringContaining("May 13") },
  ]);
  await cancelEvent(id, true);
  expect(await told()).toEqual([]);
  expect(await requireOccurrence(id)).toMatchObject({ cancelled: false, location: "" });

  const single = await save({ startDate: "2086-05-20" });
  await join(single);
  await save({ id: single, startDate: "2086-05-11" });
  expect(await told()).toMatchObject([
    { subject: "Cancelled: Vigil", text: expect.not.stringContaining("May 11") },
  ]);
});

test("past dates get new words only when that is asked for", async () => {
  const id = await save({ repeat: "weekly", startDate: "2086-04-26" });
  const change = { id, repeat: "weekly", startDate: "2086-04-26", titleEn: "Candles" };
  await ask(change);
  expect((await requireOccurrence(id)).title.en).toBe("Vigil");
  await ask({ ...change, pastWords: true });
  expect((await requireOccurrence(id)).title.en).toBe("Candles");
});
