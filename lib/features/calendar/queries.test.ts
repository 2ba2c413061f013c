import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/server/db";
import { calendarFile, vevent } from "@/tests/support/calendars";
import { withDatabase } from "@/tests/support/database";
import { cancelOccurrence } from "./commands";
import { importEvents } from "./import";
import { listUpcoming } from "./queries";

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
