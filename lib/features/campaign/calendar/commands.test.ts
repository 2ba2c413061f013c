import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { canAttend } from "@/lib/common/attendance";
import { addDays } from "@/lib/common/recurrence";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { saveEvent, saveOccurrence } from "@/tests/support/records";
import { listEvents, PAGE_SIZE } from "./admin-list";
import { cancelOccurrence } from "./commands";
import { toEventForm } from "./form-values";
import { findOccurrence, findSeries, listOccurrencesBetween, listUpcoming } from "./queries";
import { eventForm, occurrenceForm } from "./schema";

withDatabase();
beforeEach(async () => {
  vi.setSystemTime("2027-03-01T12:00:00Z");
  await db().event.deleteMany();
});

const ZONE = "America/New_York";
const VIGIL = { titleEn: "Vigil", startDate: "2027-03-02", startTime: "17:00" };
const save = (changes = {}) => saveEvent(eventForm.parse({ ...VIGIL, ...changes }));
const move = (id: string, startDate: string) =>
  saveOccurrence(occurrenceForm.parse({ ...VIGIL, id, startDate }));
const days = async (to = "2027-04-01") =>
  (await listOccurrencesBetween("2027-01-01", to)).map(
    ({ start, cancelled }) => start.slice(5, 10) + (cancelled ? " off" : ""),
  );
const dayAt = async (id: string) => (await findOccurrence(id))?.start.slice(5, 10);

test("a series takes its cancelled week, its moved date and its addresses to another weekday", async () => {
  const id = await save({ repeat: "weekly" });
  await cancelOccurrence(`${id}-2027-03-09`, true);
  await move(`${id}-2027-03-16`, "2027-03-19");
  const printed = () => Promise.all([id, `${id}-2027-03-16`, `${id}-2027-03-23`].map(dayAt));

  await save({ id, repeat: "weekly", startDate: "2027-03-03" });
  expect(await days()).toEqual(["03-03", "03-10 off", "03-19", "03-24", "03-31"]);
  expect(await printed()).toEqual(["03-03", "03-19", "03-24"]);

  await save({ id, repeat: "weekly", startDate: "2027-03-13" });
  expect(await days()).toEqual(["03-13 off", "03-19", "03-27"]);
  expect(await printed()).toEqual([undefined, "03-19", "03-27"]);
});

test("however a series is moved, one cancelled date stays one, at its address", async () => {
  const reach = { weekly: 6, biweekly: 13, monthly: 20, monthlyWeekday: 20 };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.entries(reach)), fc.nat(), async ([repeat, most], n) => {
      await db().event.deleteMany();
      const id = await save({ repeat });
      const third = (await listOccurrencesBetween("2027-01-01", "2027-07-01"))[2];
      await cancelOccurrence(third.id, true);
      await save({ id, repeat, startDate: addDays(VIGIL.startDate, 1 + (n % most)) });
      const dates = await listOccurrencesBetween("2027-01-01", "2027-07-01");
      expect(dates.filter(({ cancelled }) => cancelled)).toEqual([dates[2]]);
      expect(await findOccurrence(third.id)).toEqual(dates[2]);
    }),
    { seed: 13, numRuns: 20 },
  );
});

test("a series that thins out keeps a date that was moved by hand, and gives no other date its gaps", async () => {
  const id = await save({ repeat: "weekly" });
  await move(`${id}-2027-03-09`, "2027-03-11");
  await save({ id, repeat: "biweekly" });
  expect(await days()).toEqual(["03-02", "03-11", "03-16", "03-30"]);
  expect(await dayAt(`${id}-2027-03-23`)).toBeUndefined();
});

test("a series ends by the days that its dates are on now", async () => {
  const id = await save({ repeat: "weekly" });
  await move(`${id}-2027-03-09`, "2027-03-25");
  await move(`${id}-2027-03-23`, "2027-03-18");
  await save({ id, repeat: "weekly", until: "2027-03-20" });
  expect(await days()).toEqual(["03-02", "03-16", "03-18"]);
});

test("an event that becomes weekly from an earlier date keeps its address", async () => {
  const id = await save({ startDate: "2027-03-16" });
  await save({ id, repeat: "weekly" });
  expect(await findOccurrence(id)).toMatchObject({ id, start: "2027-03-16T17:00:00-04:00" });
});

test.each([
  ["weekly", "2027-05-25", false],
  ["weekly", "2027-03-09", false],
  ["monthly", "2027-06-02", false],
  ["weekly", "2027-03-04", true],
  ["none", "2027-05-25", true],
])("repeating %s, a date that lasts until %s is accepted: %s", (repeat, endDate, accepted) => {
  const { error } = eventForm.safeParse({ ...VIGIL, repeat, endDate });
  expect(error?.issues.map(({ path }) => path)).toEqual(accepted ? undefined : [["endDate"]]);
});

test.each([
  ["22:00", "00:00"],
  ["09:00", "00:00"],
  ["18:00", "08:00"],
])("%s to %s ends on the next day, and opens as it was typed", async (startTime, endTime) => {
  const id = await save({ startTime, endTime });
  expect((await findOccurrence(id))?.end).toBe(`2027-03-03T${endTime}:00-05:00`);
  const series = await findSeries(id);
  expect(series && toEventForm(series, ZONE)).toMatchObject({ startTime, endTime, endDate: "" });
});

test.each(["2027-03-06", "2027-03-13"])("a night's vigil from %s always ends at 6", async (startDate) => {
  await save({
    repeat: "weekly",
    startDate,
    startTime: "22:00",
    endTime: "06:00",
    endDate: addDays(startDate, 1),
  });
  const dates = await listOccurrencesBetween("2027-01-01", "2028-01-01");
  expect(new Set(dates.map(({ end }) => end.slice(11, 16)))).toEqual(new Set(["06:00"]));
});

test("an event without an end is still on for three hours", async () => {
  await save();
  vi.setSystemTime("2027-03-02T19:59:00-05:00");
  const [date] = (await listUpcoming()) ?? [];
  expect(canAttend(date, ZONE)).toBe(true);
  vi.setSystemTime("2027-03-02T20:01:00-05:00");
  expect([canAttend(date, ZONE), await listUpcoming()]).toEqual([false, []]);
});

test("the editor lists a series by its next date, across pages", async () => {
  const id = await save({ repeat: "weekly", startDate: "2026-01-06" });
  await cancelOccurrence(`${id}-2027-03-02`, true);
  await save({ startDate: "2027-03-05" });
  for (let n = 0; n < PAGE_SIZE; n++) await save({ startDate: addDays("2027-04-01", n) });
  const { events, next } = await listEvents(false);
  const listed = [...events, ...(await listEvents(false, next)).events];
  const shown = listed.map(({ shown }) => shown.start.slice(5, 10));
  expect([shown.length, ...shown.slice(0, 3)]).toEqual([PAGE_SIZE + 2, "03-05", "03-09", "04-01"]);
});
