import ICAL from "ical.js";
import { beforeEach, expect, test } from "vitest";
import { importEvents } from "@/lib/features/campaign/calendar/importing/import";
import { db } from "@/lib/server/db";
import { listResponse } from "@/lib/server/slices";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { cancelOccurrence } from "./commands";
import { feedResponse } from "./feed";
import { listOccurrences, listOccurrencesBetween, listUpcoming } from "./queries";

withDatabase();
beforeEach(async () => void (await db().event.deleteMany()));

/** Each is named after the days until it. */
async function addEventsIn(...days: number[]) {
  const events = days.map((count) => {
    const start = new Date(Date.now() + count * 86_400_000).toISOString().replace(/[-:]|\.\d+/g, "");
    return vevent(`${count}`, `SUMMARY:${count}`, `DTSTART:${start}`, "DURATION:PT1H");
  });
  await importEvents(new File([calendarFile(...events)], "calendar.ics"), "en");
}

const titles = async (count?: number) => (await listUpcoming(count))?.map(({ title }) => title.en);

test("what is coming reaches as far as it must to fill the list, up to a year", async () => {
  await addEventsIn(-3, 2, 30, 200, 400);
  expect(await titles()).toEqual(["2"]);
  expect(await titles(2)).toEqual(["2", "30"]);
  expect(await titles(10)).toEqual(["2", "30", "200"]);
});

test("a cancelled event does not hide the next one", async () => {
  await addEventsIn(2, 200);
  const [soonest] = (await listUpcoming()) ?? [];
  await cancelOccurrence(soonest.id, true);
  expect(await titles()).toEqual(["2", "200"]);
});

test("57 years of ten weekly series are listed in full, and the feed is one calendar @full", async () => {
  const weekly = (n: number) =>
    vevent(`${n}`, `DTSTART;VALUE=DATE:2000010${1 + (n % 7)}`, "RRULE:FREQ=WEEKLY");
  const ten = Array.from({ length: 10 }, (_, n) => weekly(n));
  await importEvents(new File([calendarFile(...ten)], "calendar.ics"), "en");
  const all = await listOccurrencesBetween("2000-01-01", "2057-01-01");
  const starts = await listResponse(all, ({ start }) => start).json();
  expect([starts.length, starts]).toEqual([29_744, starts.toSorted()]);
  const feed = new ICAL.Component(ICAL.parse(await (await feedResponse("en")).text()));
  expect(feed.getAllSubcomponents("vevent")).toHaveLength((await listOccurrences()).length);
});
