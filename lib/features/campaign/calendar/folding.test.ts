import { beforeEach, expect, test } from "vitest";
import { foldSeries, rhythmOf } from "@/lib/common/folded-series";
import { importEvents } from "@/lib/features/campaign/calendar/importing/import";
import { messages } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { cancelOccurrence } from "./commands";
import { listOccurrencesBetween, listUpcoming } from "./queries";

withDatabase();
beforeEach(async () => void (await db().event.deleteMany()));

const bring = (...events: string[]) => importEvents(new File([calendarFile(...events)], "a.ics"), "en");
const event = (title: string, day: string, rule?: string) =>
  vevent(
    title,
    `SUMMARY:${title}`,
    `DTSTART;TZID=America/New_York:${day}T170000`,
    ...(rule ? [`RRULE:${rule}`] : []),
  );
// The clocks change on November 2.
const dates = () => listOccurrencesBetween("2025-10-20", "2025-11-20");
const lines = async () =>
  foldSeries(await dates()).map(
    ({ first, later }) => `${first.title.en} ${first.start.slice(5, 10)} +${later.length}`,
  );

test("a weekly series is one line, and a date that differs has its own for as long as it does", async () => {
  await bring(event("Standout", "20251021", "FREQ=WEEKLY"), event("Vigil", "20251101"));
  expect(await lines()).toEqual(["Standout 10-21 +4", "Vigil 11-01 +0"]);
  const { id } = (await dates())[1];
  await cancelOccurrence(id, true);
  expect(await lines()).toEqual(["Standout 10-21 +3", "Standout 10-28 +0", "Vigil 11-01 +0"]);
  await cancelOccurrence(id, false);
  expect(await lines()).toEqual(["Standout 10-21 +4", "Vigil 11-01 +0"]);
});

test.each(["FREQ=WEEKLY;INTERVAL=2", "FREQ=DAILY;COUNT=3", "FREQ=MONTHLY;BYMONTHDAY=4,18,21"])(
  "%s does not come round every week, and is not folded",
  async (rule) => {
    await bring(event("Fast", "20251021", rule));
    expect(await lines()).toHaveLength(3);
  },
);

test.each([
  ["FREQ=WEEKLY", "Every Sunday", "Cada domingo"],
  ["FREQ=WEEKLY;BYDAY=SU,SA", "Every Saturday and Sunday", "Cada sábado y domingo"],
  ["FREQ=DAILY", "Every day", "Todos los días"],
])("%s is put in words", async (rule, ...worded) => {
  await bring(event("Standout", "20251026", rule));
  const [line] = foldSeries(await dates());
  expect(["en", "es"].map((lang) => rhythmOf(line, lang, messages[lang].calendar.event))).toEqual(worded);
});

test("five weekly standouts do not push a far-off vigil out of what is coming", async () => {
  const inDays = (days: number) =>
    new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10).replaceAll("-", "");
  const standouts = [1, 2, 3, 4, 5].map((days) => event(`${days}`, inDays(days), "FREQ=WEEKLY"));
  await bring(...standouts, event("Vigil", inDays(90)));
  expect(foldSeries(await listUpcoming(20)).map(({ first }) => first.title.en)).toEqual([
    ..."12345",
    "Vigil",
  ]);
});
