import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { addDays } from "@/lib/common/recurrence";
import { cancelOccurrence } from "@/lib/features/campaign/calendar/commands";
import { listOccurrencesBetween } from "@/lib/features/campaign/calendar/queries";
import { db } from "@/lib/server/db";
import { digest } from "@/lib/server/keys";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { importEvents } from "./import";

withDatabase();
const today = (day: string) => void vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${day}T12:00Z`) });
beforeEach(async () => {
  today("2027-05-01");
  await db().event.deleteMany();
});
afterEach(() => vi.useRealTimers());

const bring = (...lines: string[]) => importEvents(new File([calendarFile(...lines)], "a.ics"), "en");
const at = (day: string, hour = 17) => `;TZID=America/New_York:2027${day}T${hour}0000`;
const uid = (split = "") => `vigil${split && `_R2027${split}T210000`}@google.com`;
/** `until` is a day that it no longer falls on. */
const weekly = (split: string, start: string, until = "", ...lines: string[]) =>
  vevent(
    uid(split),
    ...lines,
    "SUMMARY:Vigil",
    "LOCATION:Plaza",
    `DTSTART${start}`,
    "DURATION:PT1H",
    `RRULE:FREQ=WEEKLY${until && `;UNTIL=2027${until}T035959Z`}`,
  );
const tuesdays = (until = "", ...lines: string[]) => weekly("", at("0504"), until, ...lines);
const listed = (to = "2027-06-01") => listOccurrencesBetween("2027-05-01", to);
const ids = async (to?: string) => (await listed(to)).map(({ id }) => id);
const dates = async () =>
  (await listed()).map(({ start, cancelled, location }) =>
    [start.slice(8, 13), cancelled && "off", location !== "Plaza" && location].filter(Boolean).join(" "),
  );

test.each([uid("0518"), "vigil_R20270518@google.com", uid("0520")])(
  "after a split as %s, each date keeps its address, its Spanish and its cancellation",
  async (named) => {
    await bring(tuesdays());
    await db().event.updateMany({ data: { titleEs: "Vigilia" } });
    const before = await ids();
    await cancelOccurrence(before[3], true);
    const later = weekly("0518", at("0520", 18), "", "LOCATION:Bridge", "SUMMARY:March").replace(
      uid("0518"),
      named,
    );
    expect(await bring(later, tuesdays("0518"))).toMatchObject({ added: 0, updated: 1 });
    expect(await dates()).toEqual(["04T17", "11T17", "20T18 Bridge", "27T18 off Bridge"]);
    expect(await ids()).toEqual(before);
    expect((await listed()).map(({ title }) => `${title.en} ${title.es}`).slice(1, 3)).toEqual([
      "Vigil Vigilia",
      "March Vigilia",
    ]);
    expect(await bring(tuesdays("0518"), later)).toMatchObject({ unchanged: 1 });
  },
);

test("a first import joins the stretches, each with its exceptions, and leaves a gap empty", async () => {
  const report = await bring(
    tuesdays("0511", `EXDATE${at("0525")}`),
    weekly("0518", at("0518", 18), "0525"),
    weekly("0525", at("0525", 19), "", `RDATE${at("0529", 19)}`),
    vevent(uid("0518"), `RECURRENCE-ID${at("0518", 18)}`, `DTSTART${at("0519")}`, "LOCATION:Park"),
  );
  expect([report.added, await dates()]).toEqual([1, ["04T17", "19T17 Park", "25T19", "29T19"]]);
});

test("a change to one stretch leaves the others, and a deleted one goes", async () => {
  const saturdays = weekly("0518", at("0522", 10));
  await bring(tuesdays("0518"), saturdays);
  const before = await ids();
  await bring(weekly("", at("0505"), "0518", "LOCATION:Park"), saturdays);
  expect([await dates(), await ids()]).toEqual([["05T17 Park", "12T17 Park", "22T10", "29T10"], before]);
  await bring(tuesdays("0518"), weekly("0518", at("0522", 10), "", "STATUS:CANCELLED"));
  expect([await dates(), await ids()]).toEqual([["04T17", "11T17", "22T10 off", "29T10 off"], before]);
  await bring(tuesdays("0518"));
  expect(await dates()).toEqual(["04T17", "11T17"]);
});

test.each([[[0, 1]], [[1, 0]]])("the two invitations of a split may come in the order %j", async (order) => {
  await bring(tuesdays());
  const before = await ids();
  for (const one of order) await bring("METHOD:REQUEST", [tuesdays("0518"), weekly("0518", at("0520"))][one]);
  expect([await dates(), await ids()]).toEqual([["04T17", "11T17", "20T17", "27T17"], before]);
});

test("stretches that are stored as two events, or run side by side, stay two", async () => {
  const file = [tuesdays("0518"), weekly("0518", at("0520"))];
  await bring(file[0], file[1].replace(uid("0518"), "apart"));
  await db().event.update({
    where: { importKey: digest("apart") },
    data: { importKey: digest(uid("0518")) },
  });
  const before = await ids();
  expect(await bring(...file)).toMatchObject({ unchanged: 2 });
  await bring(file[0], weekly("0518", at("0520"), "0527"), weekly("0527", at("0528")));
  expect([await dates(), await ids()]).toEqual([["04T17", "11T17", "20T17", "28T17"], before]);
  await db().event.deleteMany();
  expect(await bring(tuesdays(), file[1])).toMatchObject({ added: 2 });
});

test("a file that moves a running series leaves the past as it happened", async () => {
  await bring(tuesdays("", `EXDATE${at("0511")}`));
  const before = await ids();
  today("2027-05-19");
  await bring(weekly("", at("0507", 18), "", "LOCATION:Bridge"));
  expect([await dates(), await ids()]).toEqual([["04T17", "18T17", "28T18 Bridge"], before]);
  await bring("METHOD:CANCEL", vevent(uid()));
  expect(await dates()).toEqual(["04T17", "18T17", "28T18 off Bridge"]);
});

test("any run of splits gives the file's dates under the first addresses, at once or one by one @full", async () => {
  const split = fc.record({ weeks: fc.integer({ min: 1, max: 3 }), by: fc.integer({ min: -3, max: 4 }) });
  const short = (day: string) => day.slice(5).replace("-", "");
  await fc.assert(
    fc.asyncProperty(
      fc.array(split, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      async (splits, atOnce) => {
        await db().event.deleteMany();
        await bring(tuesdays());
        const before = (await ids("2027-10-01")).slice(0, 12);
        let [named, start, ended, days] = ["", "2027-05-04", [] as string[], [] as string[]];
        const from = (count: number) => Array.from({ length: count }, (_, week) => addDays(start, 7 * week));
        for (const [place, { weeks, by }] of splits.entries()) {
          const day = addDays(start, 7 * weeks);
          [ended, days] = [
            [...ended, weekly(named, at(short(start)), short(day))],
            [...days, ...from(weeks)],
          ];
          [named, start] = [short(day), addDays(day, by)];
          if (!atOnce || place === splits.length - 1) await bring(...ended, weekly(named, at(short(start))));
        }
        const after = (await listed("2027-10-01")).slice(0, 12);
        expect(after.map((date) => date.start.slice(0, 10))).toEqual([...days, ...from(12)].slice(0, 12));
        expect(after.map(({ id }) => id)).toEqual(before);
      },
    ),
    { numRuns: 10 },
  );
});

test.each([
  [[], ["04T17 off", "11T17 off", "19T17 off", "25T17 off"]],
  [
    ["STATUS:CONFIRMED", `DTSTART${at("0504")}`],
    ["04T17 off", "11T17 off", "19T17 off", "25T17 off"],
  ],
  [[`RECURRENCE-ID${at("0518")}`], ["04T17", "11T17", "19T17 off", "25T17"]],
  [["RECURRENCE-ID;RANGE=THISANDFUTURE:20270511T210000Z"], ["04T17", "11T17 off", "19T17 off", "25T17 off"]],
])("METHOD:CANCEL with %j cancels, and changes nothing else", async (lines, expected) => {
  const event = [
    tuesdays("", "SEQUENCE:1"),
    vevent(uid(), `RECURRENCE-ID${at("0518")}`, `DTSTART${at("0519")}`),
  ];
  const cancellation = ["method:cancel", vevent(uid(), ...lines)];
  expect(await bring(...cancellation)).toMatchObject({ added: 0, skipped: [{ reason: "unknown" }] });
  await bring(...event);
  expect(await bring(...cancellation)).toMatchObject({ updated: 1 });
  expect([await dates(), (await listed())[0].title.en]).toEqual([expected, "Vigil"]);
  await db().event.deleteMany();
  await bring(...cancellation, "END:VCALENDAR", "BEGIN:VCALENDAR", ...event);
  expect(await dates()).toEqual(expected);
});

test("an overtaken cancellation and a guest's proposal change nothing, and an added date is added", async () => {
  await bring(tuesdays("0512", "SEQUENCE:2"));
  expect((await bring("METHOD:CANCEL", vevent(uid(), "SEQUENCE:1"))).skipped).toMatchObject([
    { reason: "older" },
  ]);
  const other = vevent(uid(), "SEQUENCE:3", `DTSTART${at("0514")}`);
  expect((await bring("METHOD:COUNTER", other)).skipped).toMatchObject([{ reason: "reply" }]);
  await db().event.deleteMany();
  await bring(tuesdays("0518"));
  await bring("METHOD:ADD", other);
  expect(await dates()).toEqual(["04T17", "11T17", "14T17"]);
});
