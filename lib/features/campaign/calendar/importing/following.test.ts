import { afterAll, beforeEach, expect, test } from "vitest";
import { listOccurrencesBetween } from "@/lib/features/campaign/calendar/queries";
import { events } from "@/lib/features/campaign/calendar/record";
import { db } from "@/lib/server/db";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { later, withMail } from "@/tests/support/outbox";
import { Outlet } from "@/tests/support/outlet";
import { followCalendar, listFollowed, reviewCalendar, stopFollowing } from "./following";
import { importEvents, incomingFile } from "./import";
import { importAsChosen, previewImport } from "./preview";
import { refreshCalendars } from "./refresh";
import { followRequest, type ImportAnswer, type ImportPreview } from "./schema";
import { mayHoldPasscode } from "./unseen";

await withMail();
const outlet = await Outlet.start();
process.env.FETCH_ALLOW += `,${outlet.host}`;
afterAll(() => outlet.stop());
beforeEach(async () => {
  await db().$executeRaw`TRUNCATE "Event", "FollowedCalendar", "User" CASCADE`;
  await db().user.create({
    data: {
      id: "u",
      username: "Ana",
      usernameKey: "ana",
      email: "ana@example.org",
      passwordHash: "",
      role: "editor",
      language: "es",
    },
  });
  outlet.asked.length = 0;
});

const PATH = "/private-s3cr3t/basic.ics";
const CALL = "DESCRIPTION:https://zoom.us/j/1 Passcode: 4711";
const event = (title: string, ...lines: string[]) =>
  vevent(title, ...lines, `SUMMARY:${title}`, "DTSTART:20900501T170000Z");
const says = (...events: string[]) => outlet.serve(PATH, calendarFile("X-WR-CALNAME:Vigils", ...events));
const listed = () => listOccurrencesBetween("2090-01-01", "2091-01-01");
const titles = async () => (await listed()).map(({ title }) => title.en).sort();
const published = async () => JSON.stringify(await listed());
const mails = () => db().mail.findMany();
const previewIn = (answer: ImportAnswer) => (answer as { preview: ImportPreview }).preview;

/** What the browser sends when the editor changes only these choices, by title. */
function choosing({ seen, events, left }: ImportPreview, changes: Record<string, string> = {}) {
  const chosen = (wanted: string) =>
    [...events, ...left.map((one) => ({ ...one, choice: "" }))]
      .flatMap(({ title, handle, choice }) => ((changes[title] ?? choice) === wanted ? handle : []))
      .join();
  return { seen, bare: chosen("bare"), omit: chosen("omit"), remove: chosen("remove") };
}

async function follow(address: string, more = {}, changes = {}) {
  const preview = previewIn(await followCalendar(followRequest.parse({ address, ...more })));
  return followCalendar(followRequest.parse({ address, ...more, ...choosing(preview, changes) }));
}

async function review(changes = {}) {
  const id = (await listFollowed())[0]?.id ?? "";
  const preview = previewIn(await reviewCalendar({ id, preview: true, bare: "", omit: "", remove: "" }));
  await reviewCalendar({ id, preview: false, ...choosing(preview, changes) });
  return preview;
}

async function nextDay() {
  later(24);
  await refreshCalendars();
}

const upload = (...lines: string[]) => new File([calendarFile(...lines)], "a.ics");
const incoming = (...lines: string[]) => incomingFile(upload(...lines), "en");

test("a preview stores nothing, shows every word, and starts without a call's details", async () => {
  const file = await incoming(
    event("Vigil", "DESCRIPTION:Bring candles"),
    event("Call", CALL, "LOCATION:https://meet.google.com/abc", "RRULE:FREQ=DAILY;COUNT=2"),
    vevent("Call", "RECURRENCE-ID:20900502T170000Z", "DTSTART:20900502T170000Z", "DESCRIPTION:PIN: 99"),
  );
  const preview = await previewImport(file);
  expect(await db().event.count()).toBe(0);
  expect(preview.events).toMatchObject([
    {
      title: "Call",
      description: "https://zoom.us/j/1 Passcode: 4711",
      otherWords: ["PIN: 99"],
      choice: "bare",
    },
    { title: "Vigil", description: "Bring candles", choice: "whole" },
  ]);
  expect(await importAsChosen(file, choosing(preview))).toMatchObject({ added: 2 });
  expect(await published()).toContain("Bring candles");
  await importEvents(upload(event("Call", CALL)), "en");
  expect(JSON.stringify(await db().event.findMany())).not.toMatch(/Passcode|PIN|meet\.google/);
});

test("a file's preview names what has left that calendar, and removes only what is chosen", async () => {
  await importEvents(upload(event("A"), event("B"), event("C"), event("Unreadable")), "en");
  await importEvents(upload(event("Another calendar's")), "en");
  const file = await incoming(event("A"), event("Unreadable", "RRULE:FREQ=SECONDLY"));
  const preview = await previewImport(file);
  expect(preview.left.map(({ title }) => title).sort()).toEqual(["B", "C"]);
  expect(await importAsChosen(file, choosing(preview, { B: "remove" }))).toMatchObject({ removed: 1 });
  expect(await titles()).toEqual(["A", "Another calendar's", "C", "Unreadable"]);
  expect((await previewImport(await incoming(event("B")))).events).toMatchObject([{ isNew: true }]);
});

test("what changes after its preview is not published", async () => {
  const address = says(event("A", "DTSTAMP:20250101T000000Z"), event("B"));
  const choices = choosing(previewIn(await followCalendar(followRequest.parse({ address }))));
  says(event("A", CALL), event("B"));
  await expect(followCalendar(followRequest.parse({ address, ...choices }))).rejects.toThrow("changedSince");
  expect([await titles(), await listFollowed()]).toEqual([[], []]);
  says(event("B"), event("A", "DTSTAMP:20250102T000000Z"));
  expect(await followCalendar(followRequest.parse({ address, ...choices }))).toMatchObject({ added: 2 });
});

test("the daily reading publishes times and places, and holds new words for an editor", async () => {
  await follow(says(event("A", "DESCRIPTION:Old"), event("B"), event("Gone"), event("Secret")));
  says(
    event("A", "DESCRIPTION:Door code 12", "DTSTART:20900601T170000Z", "LOCATION:City Hall"),
    event("B", "STATUS:CANCELLED", "LOCATION:https://example.org/room", "SUMMARY:With the lawyer"),
    event("Secret", "CLASS:PRIVATE"),
    event("New"),
  );
  await nextDay();
  expect(await titles()).toEqual(["A", "B", "Gone"]);
  expect((await listed()).at(-1)).toMatchObject({ location: "City Hall", description: { en: "Old" } });
  expect((await listed()).find(({ cancelled }) => cancelled)).toMatchObject({ location: "" });
  expect(await listFollowed()).toMatchObject([{ name: "Vigils", waiting: 4, problem: null }]);
  await nextDay();
  expect(await mails()).toMatchObject([
    { recipient: "ana@example.org", body: expect.stringContaining("hay 4 eventos") },
  ]);

  await review();
  expect(await titles()).toEqual(["A", "Gone", "New", "With the lawyer"]);
  expect(await published()).toContain("Door code 12");
  await nextDay();
  expect(await listFollowed()).toMatchObject([{ waiting: 0 }]);
});

test("a series that Google splits goes on by itself, and only a new description waits", async () => {
  const weekly = (uid: string, start: string, rule: string, words = "Come") =>
    vevent(
      `${uid}@google.com`,
      "SUMMARY:Vigil",
      `DESCRIPTION:${words}`,
      `DTSTART:${start}`,
      `RRULE:FREQ=WEEKLY;${rule}`,
    );
  await follow(says(weekly("a", "20900502T170000Z", "COUNT=3")));
  const before = await listed();
  const split = (words?: string) =>
    says(
      weekly("a", "20900502T170000Z", "UNTIL=20900509T035959Z"),
      weekly("a_R20900509T170000", "20900511T170000Z", "COUNT=2", words),
    );
  split();
  await nextDay();
  expect(await listed()).toMatchObject(
    ["05-02", "05-11", "05-18"].map((day, at) => ({
      id: before[at].id,
      start: `2090-${day}T13:00:00-04:00`,
      description: { en: "Come" },
      cancelled: false,
    })),
  );
  expect([await listFollowed(), await mails()]).toMatchObject([[{ waiting: 0 }], []]);
  split("Passcode: 4711");
  await nextDay();
  expect([await published(), await listFollowed()]).toMatchObject([
    expect.not.stringContaining("4711"),
    [{ waiting: 1 }],
  ]);
});

test("new events may publish themselves, but never a description or a link", async () => {
  await follow(says(event("A")), { publishesNew: true });
  says(event("A"), event("New", CALL, "LOCATION:Park"), event("Dial 6175550100"));
  await nextDay();
  expect(await titles()).toEqual(["A", "New"]);
  expect(await published()).not.toContain("Passcode");
  expect(await listFollowed()).toMatchObject([{ waiting: 2 }]);
});

test("what was left out, deleted or published bare stays so, and asks nothing more", async () => {
  const address = says(event("Out"), event("Deleted"), event("Call", CALL));
  await follow(address, { publishesNew: true }, { Out: "omit" });
  await events.delete((await listed()).find(({ title }) => title.en === "Deleted")?.id ?? "");
  await db().event.deleteMany({ where: { deletedAt: { not: null } } });
  says(event("Out"), event("Deleted"), event("Call", `${CALL}2`));
  await nextDay();
  expect([await titles(), await mails()]).toEqual([["Call"], []]);
  await review({ Out: "whole" });
  expect(await titles()).toEqual(["Call", "Out"]);
  expect(await published()).not.toContain("Passcode");
});

test.each([
  ["media.fetch.missing", () => outlet.on(PATH, (response) => response.writeHead(404).end())],
  ["calendar.problems.empty", () => says()],
  ["calendar.problems.notAtAddress", () => outlet.serve(PATH, "")],
  ["calendar.problems.notAtAddress", () => outlet.serve(PATH, "<html>Sign in</html>")],
  ["calendar.problems.brokeOff", () => outlet.serve(PATH, calendarFile(event("B")).slice(0, -20))],
  ["calendar.problems.huge", () => outlet.serve(PATH, Buffer.alloc(5 * 2 ** 20))],
  ["calendar.problems.locked", () => db().followedCalendar.updateMany({ data: { sealed: "another's" } })],
])("%s changes nothing, and the editor is told once", async (key, fail) => {
  const address = says(event("A"));
  await follow(address);
  const before = await db().event.findMany();
  await fail();
  for (let day = 0; day < 3; day++) await nextDay();
  expect(await db().event.findMany()).toEqual(before);
  expect(await listFollowed()).toMatchObject([{ problem: { key } }]);
  expect(await mails()).toHaveLength(1);
  expect(JSON.stringify([await mails(), await db().followedCalendar.findMany()])).not.toContain("s3cr3t");
  await follow(says(event("A")));
  expect(await listFollowed()).toMatchObject([{ problem: null }]);
});

test("several servers read a calendar once a day between them, until it is no longer followed", async () => {
  await follow(says(event("A")));
  outlet.asked.length = 0;
  await refreshCalendars();
  later(24);
  await Promise.all([refreshCalendars(), refreshCalendars(), refreshCalendars()]);
  expect(outlet.asked).toHaveLength(1);
  await stopFollowing((await listFollowed())[0]?.id ?? "");
  await nextDay();
  expect([outlet.asked.length, await titles()]).toEqual([1, ["A"]]);
});

test("a private address is not read, even by a redirect", async () => {
  const hidden = await Outlet.start();
  const address = hidden.serve("/a.ics", calendarFile(event("A")));
  for (const typed of [address, outlet.redirect("/on", address)])
    await expect(follow(typed)).rejects.toThrow("media.fetch.private");
  expect(hidden.asked).toEqual([]);
  hidden.stop();
});

test("webcal is read over HTTPS, and no other scheme is read", () => {
  const read = (address: string) => followRequest.safeParse({ address }).data?.address;
  expect([" WebCal://example.org/a.ics ", "example.org/a.ics", "ftp://example.org/a.ics"].map(read)).toEqual([
    "https://example.org/a.ics",
    "https://example.org/a.ics",
    undefined,
  ]);
});

test("a call's details are told from ordinary words", () => {
  const calls = ["Meeting ID: 812 345", "Código de acceso 12", "Contraseña: sol", "PIN: 123#", "x?pwd=a"];
  const plain = ["Wear a pin", "Código postal 02139", "Una fecha clave para todos", "24 Beacon St"];
  expect([...calls, ...plain].filter(mayHoldPasscode)).toEqual(calls);
});
