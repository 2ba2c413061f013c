import { beforeEach, expect, test, vi } from "vitest";
import { cancelOccurrence } from "@/lib/features/campaign/calendar/commands";
import { toEventForm } from "@/lib/features/campaign/calendar/form-values";
import { findOccurrence, listOccurrencesBetween } from "@/lib/features/campaign/calendar/queries";
import { events } from "@/lib/features/campaign/calendar/record";
import { eventTranslationNeed } from "@/lib/features/campaign/calendar/schema";
import { toSeries } from "@/lib/features/campaign/calendar/series";
import { db } from "@/lib/server/db";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { saveEvent } from "@/tests/support/records";
import { importEvents } from "./import";

withDatabase();
beforeEach(async () => {
  vi.setSystemTime("2027-05-01T12:00Z");
  await db().event.deleteMany();
});

const bring = (...lines: string[]) => importEvents(new File([calendarFile(...lines)], "a.ics"), "en");
const at = (day: string, hour = 17) => `;TZID=America/New_York:2027${day}T${hour}0000`;
const weekly = (rule: string, ...lines: string[]) =>
  vevent("a", ...lines, "SUMMARY:Vigil", `DTSTART${at("0504")}`, "DURATION:PT1H", `RRULE:FREQ=WEEKLY${rule}`);
const moved = (day: string, to: string, ...lines: string[]) =>
  vevent("a", `RECURRENCE-ID${at(day)}`, `DTSTART${to}`, "DURATION:PT1H", ...lines);
const onward = (...given: Parameters<typeof moved>) =>
  moved(...given).replace("RECURRENCE-ID", "RECURRENCE-ID;RANGE=THISANDFUTURE");
const dates = async (from = "2027-05-01", to = "2027-06-01") =>
  (await listOccurrencesBetween(from, to)).map(({ start, cancelled, location }) =>
    [start.slice(5, 13), cancelled && "off", location].filter(Boolean).join(" "),
  );
const stored = async () => toSeries(await db().event.findFirstOrThrow());
const edit = async (changes: object) =>
  saveEvent({ ...toEventForm(await stored(), "America/New_York"), ...changes });

test.each([
  ["SEQUENCE:2", "SEQUENCE:1", []],
  ["SEQUENCE:1", "SEQUENCE:1", []],
  ["LAST-MODIFIED:20270102T000000Z", "LAST-MODIFIED:20270101T000000Z", []],
  ["SEQUENCE:1", "SEQUENCE:2", ["05-11T19"]],
])("a date that is deleted at %s and moved at %s", async (deleted, move, left) => {
  await bring(weekly(";COUNT=3", deleted, `EXDATE${at("0511")}`), moved("0511", at("0511", 19), move));
  expect(await dates()).toEqual(["05-04T17", ...left, "05-18T17"]);
});

const CALLED_OFF = moved("0511", at("0511"), "SEQUENCE:2", "STATUS:CANCELLED");

test.each([
  ["its sequence", [weekly("", "SEQUENCE:1")], [weekly("", "SEQUENCE:2", "STATUS:CANCELLED")]],
  [
    "its stamp",
    [weekly("", "DTSTAMP:20270101T000000Z")],
    [weekly("", "DTSTAMP:20270102T000000Z", "STATUS:CANCELLED")],
  ],
  ["a date that it lacks", [weekly("")], [weekly(""), CALLED_OFF]],
  ["its only date", [moved("0511", at("0512"), "SEQUENCE:1")], [weekly(""), CALLED_OFF]],
  ["a deleted date", [moved("0511", at("0512"))], [weekly("", "SEQUENCE:1", `EXDATE${at("0511")}`)]],
  ["having been public", [weekly("")], [weekly("", "SEQUENCE:1", "CLASS:PRIVATE")]],
])("a file that is older by %s changes nothing, and the report says so", async (_, older, newer) => {
  await bring(weekly(""));
  await bring(...newer);
  const before = await dates();
  expect(await bring(...older)).toMatchObject({ updated: 0, skipped: [{ reason: "older" }] });
  expect(await dates()).toEqual(before);
});

test("a later export counts as the latest word even when it changes nothing", async () => {
  await bring(weekly("", "SEQUENCE:1"));
  expect(await bring(weekly("", "SEQUENCE:3"))).toMatchObject({ unchanged: 1 });
  expect(await bring(weekly("", "SEQUENCE:2", "STATUS:CANCELLED"))).toMatchObject({ updated: 0 });
});

test("a change to this and all later dates is applied", async () => {
  const report = await bring(weekly(";COUNT=3"), onward("0511", at("0511", 18)));
  expect(report).toEqual({ added: 1, updated: 0, unchanged: 0, skipped: [] });
  expect(await dates()).toEqual(["05-04T17", "05-11T18", "05-18T18"]);
});

test("such a change moves days and places without end, keeps addresses, and gives way to later ones", async () => {
  await bring(weekly("", "LOCATION:Plaza"));
  const { id } = await stored();
  const file = [
    weekly("", "LOCATION:Plaza"),
    onward("0511", at("0515", 10), "LOCATION:Bridge"),
    moved("0518", at("0519"), "LOCATION:Plaza"),
  ];
  await bring(...file);
  expect(await dates()).toEqual(["05-04T17 Plaza", "05-15T10 Bridge", "05-19T17 Plaza", "05-29T10 Bridge"]);
  expect(await dates("2027-12-04", "2027-12-05")).toEqual(["12-04T10 Bridge"]);
  expect((await findOccurrence(`${id}-2027-05-25`))?.start).toBe("2027-05-29T10:00:00-04:00");
  await bring(...file, onward("0525", at("0525"), "STATUS:CANCELLED"));
  expect(await dates("2027-05-20", "2027-06-02")).toEqual(["05-25T17 off Plaza", "06-01T17 off Plaza"]);
  await edit({ location: "Park" });
  expect(await dates("2027-05-15", "2027-05-16")).toEqual(["05-15T10 Park"]);
});

test("the last date is found where such a change put it", async () => {
  await bring(weekly(";COUNT=3"), onward("0511", at("0531")));
  expect(await dates("2027-06-07", "2027-06-08")).toEqual(["06-07T17"]);
});

test("an event that is reported as skipped is not published", async () => {
  const report = await bring(weekly(""), onward("0511", at("0511", 18)).replace("FUTURE", "PRIOR"));
  expect([report.skipped, await dates()]).toEqual([[{ title: "Vigil", reason: "rule" }], []]);
});

test("ending a series, here or in its file, ends its moved and added dates", async () => {
  const late = moved("0518", at("0519"), "SEQUENCE:2");
  await bring(weekly(";COUNT=2"), late);
  expect(await dates()).toEqual(["05-04T17", "05-11T17"]);
  await bring(weekly("", `RDATE${at("0529")}`), late);
  await edit({ until: "2027-05-12" });
  expect(await dates()).toEqual(["05-04T17", "05-11T17"]);
  await bring(weekly("", `RDATE${at("0529")}`), late, moved("0525", at("0526")));
  expect(await dates()).toEqual(["05-04T17", "05-11T17"]);
});

test("a file that moves a series takes along the week that was cancelled here", async () => {
  await bring(weekly(";COUNT=3"));
  const { id } = await stored();
  await cancelOccurrence(`${id}-2027-05-11`, true);
  await bring(weekly(";COUNT=3").replace("0504", "0505"));
  expect(await dates()).toEqual(["05-05T17", "05-12T17 off", "05-19T17"]);
  expect((await findOccurrence(`${id}-2027-05-18`))?.start).toContain("05-19");
});

test.each(["DESCRIPTION", "LOCATION"])("a new %s flags the translation until it is seen to", async (name) => {
  const need = async () => eventTranslationNeed(await stored());
  const meetAt = (place: string) => bring(weekly("", `${name}:${place}`, "DESCRIPTION:Come"));
  await meetAt("Plaza");
  await edit({ titleEs: "Vigilia", descriptionEs: "En la plaza" });
  expect(await need()).toBeNull();
  await meetAt("Bridge");
  expect(await need()).toEqual({ lang: "es", need: "stale" });
  await edit({ descriptionEs: "En el puente" });
  expect(await need()).toBeNull();
  await meetAt("Park");
  await events.confirm((await stored()).id);
  expect(await need()).toBeNull();
});
