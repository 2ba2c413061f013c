import { beforeEach, expect, test, vi } from "vitest";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { cancelEvent, cancelOccurrence, saveEventForm } from "./commands";
import { findOccurrence, listPinned } from "./queries";
import { events } from "./record";
import { eventForm } from "./schema";

withDatabase();
beforeEach(async () => {
  vi.setSystemTime("2027-03-01T12:00:00Z");
  await db().event.deleteMany();
});

const HEARING = { titleEn: "Hearing", startDate: "2027-03-02", startTime: "17:00" };
const save = async (changes = {}) =>
  (await saveEventForm(eventForm.parse({ ...HEARING, ...changes }), "luz")).id;
const days = async () => (await listPinned()).map(({ start }) => start.slice(0, 10)).sort();

test("a pin outlasts an edit that does not name it, and ends with its event", async () => {
  const id = await save({ pinned: true });
  await save({ id, location: "Room 2" });
  await save({ startDate: "2029-01-05", pinned: true });
  await save();
  vi.setSystemTime("2027-03-02T18:00:00-05:00");
  expect(await days()).toEqual(["2027-03-02", "2029-01-05"]);
  vi.setSystemTime("2027-03-02T20:00:00-05:00");
  expect(await days()).toEqual(["2029-01-05"]);
});

test("an event that is unpinned, cancelled or deleted is not shown", async () => {
  await save({ id: await save({ pinned: true }), pinned: false });
  await cancelEvent(await save({ pinned: true }), true);
  await events.delete(await save({ pinned: true }));
  expect(await days()).toEqual([]);
});

test("a series is pinned from any of its dates, and shows the next that are on", async () => {
  const id = await save({ repeat: "weekly" });
  await cancelOccurrence(id, true);
  const date = { id, from: `${id}-2027-03-16`, startDate: "2027-03-16", repeat: "weekly" };
  await save({ ...date, scope: "following", location: "Steps", pinned: true });
  expect(await days()).toEqual(["2027-03-09", "2027-03-16"]);
  // This form was opened before the pin.
  await save({
    ...date,
    scope: "this",
    location: "Lawn",
    pinned: false,
    base: { location: "Steps", pinned: false },
  });
  expect(await findOccurrence(date.from)).toMatchObject({ location: "Lawn", pinned: true });
});
