import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { formatWhen } from "@/lib/common/occurrences";
import { cancelOccurrence } from "@/lib/features/campaign/calendar/commands";
import { toEventForm } from "@/lib/features/campaign/calendar/form-values";
import { findOccurrence, findSeries, listOccurrencesBetween } from "@/lib/features/campaign/calendar/queries";
import { events } from "@/lib/features/campaign/calendar/record";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { saveEvent } from "@/tests/support/records";
import { importEvents, incomingFile } from "./import";
import { previewImport } from "./preview";

withDatabase();
beforeEach(async () => void (await db().event.deleteMany()));

const send = (file: BlobPart) => importEvents(new File([file], "calendar.ics"), "en");
const bring = (...lines: string[]) => send(calendarFile(...lines));
const listed = () => listOccurrencesBetween("2025-01-01", "2026-01-01");
const starts = async () => (await listed()).map(({ start }) => start);
const WEEKLY = ["SUMMARY:Vigil", "DTSTART;TZID=America/New_York:20251028T170000", "DURATION:PT1H"];

test("a weekly event keeps its hour when the clocks change", async () => {
  await bring(vevent("a", ...WEEKLY, "RRULE:FREQ=WEEKLY;COUNT=2"));
  expect(await starts()).toEqual(["2025-10-28T17:00:00-04:00", "2025-11-04T17:00:00-05:00"]);
});

test("a series follows the clock of its own zone, and is shown on the site's", async () => {
  await bring(
    vevent("a", "DTSTART;TZID=Europe/Madrid:20251021T180000", "RRULE:FREQ=WEEKLY;UNTIL=20251104T165959Z"),
  );
  expect(await starts()).toEqual(["2025-10-21T12:00:00-04:00", "2025-10-28T13:00:00-04:00"]);
});

test.each([
  [`SUMMARY:${"a".repeat(201)}`, true],
  [`DESCRIPTION:${"<b></b>".repeat(1000)}The end`, true],
  [`DESCRIPTION:<b>${"a".repeat(4997)}...</b>`, false],
])("the preview says whether words are cut short (%#)", async (words, cut) => {
  const file = new File([calendarFile(vevent("a", "DTSTART:20250510T170000", words))], "calendar.ics");
  expect((await previewImport(await incomingFile(file, "en"))).events).toMatchObject([{ cut }]);
});

test("an all-day event ends the day before its end date", async () => {
  await bring(vevent("a", "DTSTART;VALUE=DATE:20250510", "DTEND;VALUE=DATE:20250512"));
  expect((await listed()).map((one) => formatWhen(one, "en"))).toEqual([
    "Sat May 10, 2025 - Sun May 11, 2025",
  ]);
  expect(await listOccurrencesBetween("2025-05-11", "2025-05-12")).toHaveLength(1);
  expect(await listOccurrencesBetween("2025-05-12", "2025-05-13")).toEqual([]);
});

const period = (kind: string, offset: string, rule: string) =>
  `BEGIN:${kind}\nDTSTART:16010101T020000\nTZOFFSETTO:${offset}\nRRULE:FREQ=YEARLY;${rule}\nEND:${kind}`;
const CUSTOM_ZONE = [
  "BEGIN:VTIMEZONE\nTZID:Customized Time Zone",
  period("STANDARD", "-0600", "BYDAY=1SU;BYMONTH=11"),
  period("DAYLIGHT", "-0500", "BYDAY=2SU;BYMONTH=3"),
  "END:VTIMEZONE",
];

test.each([
  [";TZID=Eastern Standard Time", "17:00"],
  [";TZID=Pacific Standard Time (Mexico)", "20:00"],
  [';TZID="(UTC-05:00) Eastern Time (US & Canada)"', "17:00"],
  [";TZID=(UTC-06:00) Hora central (EE. UU. y Canadá)", "18:00"],
  [';TZID="(UTC+01:00) Bruselas, Copenhague, Madrid, París"', "11:00"],
  [';TZID="(UTC-07:00) Arizona"', "20:00"],
  [";TZID=/mozilla.org/20050126_1/America/Denver", "19:00"],
  [";TZID=Customized Time Zone", "18:00"],
  [";TZID=GMT", "13:00"],
  ["", "17:00"],
])("5 PM in July with DTSTART%s is %s here", async (zone, time) => {
  await bring(vevent("a", `DTSTART${zone}:20250715T170000`), ...CUSTOM_ZONE);
  expect(await starts()).toEqual([`2025-07-15T${time}:00-04:00`]);
});

test("dates are added, left out, moved and cancelled", async () => {
  await bring(
    vevent("a", "RECURRENCE-ID:20251111T220000Z", "DTSTART:20250901T160000Z", "SUMMARY:Early"),
    vevent(
      "a",
      ...WEEKLY,
      "RRULE:FREQ=WEEKLY;COUNT=4",
      "EXDATE:20251104T220000Z",
      "RDATE:20251028T130000Z,20251225T150000Z",
    ),
    vevent("a", "RECURRENCE-ID:20251118T220000Z", "DTSTART:20251118T220000Z", "STATUS:CANCELLED"),
  );
  expect(
    (await listed()).map(({ start, title, cancelled }) => [start.slice(5, 16), title.en, cancelled]),
  ).toEqual([
    ["09-01T12:00", "Early", false],
    ["10-28T09:00", "Vigil", false],
    ["10-28T17:00", "Vigil", false],
    ["11-18T17:00", "Vigil", true],
    ["12-25T10:00", "Vigil", false],
  ]);
  expect(await listOccurrencesBetween("2025-09-01", "2025-09-02")).toHaveLength(1);
});

test("an all-day date is named by its local midnight", async () => {
  await bring(
    vevent("a", "DTSTART;VALUE=DATE:20250303", "RRULE:FREQ=DAILY;COUNT=2"),
    vevent("a", "RECURRENCE-ID;TZID=Tokyo Standard Time:20250304T000000", "DTSTART;VALUE=DATE:20250309"),
  );
  expect(await starts()).toEqual(["2025-03-03", "2025-03-09"]);
});

const WORDY = calendarFile(
  vevent(
    "a",
    "DTSTART:20250715T170000Z",
    "SUMMARY: Peti\n ción’s\\, día",
    'DESCRIPTION:<p>Bring <b>signs</b> &amp\\; water</p><a href="https://example.org/x">More</a><script>x</script>',
    "ATTENDEE;CN=Ana:mailto:ana@example.org\nORGANIZER:mailto:org@example.org",
    "BEGIN:VALARM\nDESCRIPTION:Reminder\nEND:VALARM\na stray line",
  ),
);

test.each([
  ["LF", Buffer.from(WORDY.replaceAll("\r", ""))],
  ["a byte-order mark", Buffer.from(`\ufeff${WORDY}`)],
  ["UTF-16", Buffer.from(`\ufeff${WORDY}`, "utf16le")],
  ["Windows-1252", Buffer.from(WORDY.replace("’", "\x92"), "latin1")],
  [
    "a fold inside a letter",
    Buffer.from(Buffer.from(WORDY).toString("latin1").replace("\xc3", "\xc3\r\n "), "latin1"),
  ],
])("words survive %s, and addresses are dropped", async (_, file) => {
  await send(file);
  expect(await listed()).toMatchObject([
    {
      title: { en: "Petición’s, día" },
      description: { en: "Bring signs & water\nMore (https://example.org/x)" },
    },
  ]);
  expect(JSON.stringify(await db().event.findMany())).not.toContain("@example.org");
});

test("what cannot be taken is reported, and the rest is kept", async () => {
  const report = await bring(
    vevent("a", ...WEEKLY, "CLASS:PRIVATE"),
    vevent("b", ...WEEKLY, "RRULE:FREQ=SECONDLY"),
    vevent("c", ...WEEKLY, "RRULE:FREQ=DAILY;INTERVAL=0"),
    vevent("d", "DTSTART:20250231T100000Z"),
    vevent("e", "DTSTART;TZID=Nowhere:20250201T100000"),
    vevent("f", ...WEEKLY, "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=999999999"),
  );
  expect(report.skipped.map(({ reason }) => reason)).toEqual(["private", "rule", "rule", "dates", "zone"]);
  expect(await starts()).toEqual(["2025-10-28T17:00:00-04:00"]);
});

test("a second import keeps ids, translations and the admins' cancellations", async () => {
  const original = vevent("a", ...WEEKLY, "RRULE:FREQ=WEEKLY;COUNT=3");
  await bring(original);
  const [first = "", second = "", third = ""] = (await listed()).map(({ id }) => id);
  const series = await findSeries(first);
  if (!series) throw new Error("Not imported");
  await saveEvent({ ...toEventForm(series, "America/New_York"), titleEs: "Vigilia", location: "Plaza" });
  await cancelOccurrence(second, true);
  expect(await bring(original)).toEqual({ added: 0, updated: 0, unchanged: 1, skipped: [] });

  const changed = original.replace("Vigil", "March\nEXDATE;VALUE=DATE:20251111").replace("T17", "T21");
  expect(await bring(changed)).toMatchObject({ added: 0, updated: 1 });
  expect(await listed()).toMatchObject([
    {
      id: first,
      start: "2025-10-28T21:00:00-04:00",
      title: { en: "March", es: "Vigilia" },
      location: "Plaza",
    },
    { id: second, cancelled: true },
  ]);
  expect(await findOccurrence(third)).toMatchObject({ cancelled: true });

  await bring(vevent("a", "RECURRENCE-ID:20251029T010000Z", "DTSTART:20251030T160000Z"));
  expect(await listed()).toMatchObject([{ id: first, start: "2025-10-30T12:00:00-04:00" }, { id: second }]);
});

test("an event that turns private goes until it is public again; a deleted one stays away", async () => {
  await bring(vevent("a", ...WEEKLY));
  await bring(vevent("a", ...WEEKLY, "CLASS:CONFIDENTIAL"));
  expect(await listed()).toEqual([]);
  await bring(vevent("a", ...WEEKLY));
  await events.delete((await listed())[0]?.id ?? "");
  expect((await bring(vevent("a", ...WEEKLY))).skipped).toEqual([{ title: "Vigil", reason: "deleted" }]);
});

test("an endless series answers for far dates, but not for centuries at once", async () => {
  await bring(vevent("a", ...WEEKLY, "RRULE:FREQ=DAILY"));
  expect(await listOccurrencesBetween("2150-01-01", "2150-01-08")).toHaveLength(7);
  await expect(listOccurrencesBetween("0001-01-01", "9999-01-01")).rejects.toThrow("tooMany");
});

test("a damaged file is read or refused, and the calendar still lists @full", async () => {
  const whole = calendarFile(
    ...CUSTOM_ZONE,
    vevent(
      "a",
      ...WEEKLY,
      "RRULE:FREQ=MONTHLY;BYDAY=-1TU;UNTIL=20260101",
      "RDATE;VALUE=PERIOD:20251201T100000Z/PT2H",
    ),
    vevent(
      "a",
      "RECURRENCE-ID;TZID=Customized Time Zone:20251125T160000",
      "DTSTART:20251126",
      "DTEND:20251127",
    ),
  );
  const damage = fc.tuple(
    fc.nat(whole.length),
    fc.nat(3),
    fc.constantFrom("", "9", "0", ";", ":", "=", ",", "-", '"', "\0", "\n"),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, length, mark]) => {
      await send(whole.slice(0, at) + mark + whole.slice(at + length)).catch((error) =>
        expect(error).toBeInstanceOf(Refusal),
      );
      for (const { start, end } of await listed())
        expect(Date.parse(end)).toBeGreaterThanOrEqual(Date.parse(start));
    }),
    { seed: 5545, numRuns: 200 },
  );
});

test.each([
  ["Pacific Standard Time (Mexico)", "2025-07-01T15:00:00-04:00"],
  ["Mountain Standard Time (Mexico)", "2025-07-01T15:00:00-04:00"],
  ["Turks And Caicos Standard Time", "2025-07-01T12:00:00-04:00"],
  ["Central Asia Standard Time", "2025-07-01T02:00:00-04:00"],
  ["Russia Time Zone 3", "2025-07-01T04:00:00-04:00"],
  ["Russia Time Zone 11", "2025-06-30T20:00:00-04:00"],
])("Windows' %s is known without its definition", async (zone, start) => {
  await bring(vevent("a", `DTSTART;TZID=${zone}:20250701T120000`));
  expect(await starts()).toEqual([start]);
});
