import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { dayIn, daysBetween } from "./dates";
import { deadlinesOf, remindersOf } from "./deadlines";
import { endOfDay } from "./periods";

const request = (askedOn: string, steps: string[][] = [], own = {}) => ({
  ...{ askedOn, recordsRequest: true, dueOn: "", appealBy: "", ...own },
  steps: steps.map(([kind, day]) => ({ kind, day })),
});
const days = (asked, today = asked.askedOn) =>
  Object.fromEntries(deadlinesOf(asked, today).map(({ kind, day }) => [kind, day]));
const plus = (day: string, count: number) => DateTime.fromISO(day, { zone: "UTC" }).plus({ days: count });
const SEEDED = { seed: 25, numRuns: 120 };

/** From the calendar. Juneteenth and Christmas of 2027 fall on a Saturday, and its Fourth of July on a Sunday. */
const CLOSED = Object.entries({
  2026: "01-01 01-19 02-16 04-20 05-25 06-19 09-07 10-12 11-11 11-26 12-25",
  2027: "01-01 01-18 02-15 04-19 05-31 07-05 09-06 10-11 11-11 11-25",
  2028: "01-17",
}).flatMap(([year, dates]) => dates.split(" ").map((date) => `${year}-${date}`));

test("an answer is due on the tenth business day after the request", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 729 }), (offset) => {
      const askedOn = plus("2026-01-01", offset).toISODate();
      const open = Array.from({ length: 25 }, (_, n) => plus(askedOn, n + 1)).filter(
        (day) => day.weekday < 6 && !CLOSED.includes(day.toISODate()),
      );
      expect(days(request(askedOn))).toEqual({
        due: open[9].toISODate(),
        appeal: plus(askedOn, 90).toISODate(),
      });
    }),
    SEEDED,
  );
});

test("the count grows by one at the zone's midnight, across clock changes", () => {
  const zones = fc.constantFrom(
    "America/New_York",
    "America/Santiago",
    "America/Havana",
    "Australia/Lord_Howe",
  );
  fc.assert(
    fc.property(zones, fc.integer({ min: 0, max: 365 * 24 }), (zone, hours) => {
      const now = Date.parse("2026-01-01") + hours * 3_600_000;
      const count = (at: number) => daysBetween("2025-06-01", dayIn(zone, at));
      const midnight = endOfDay(zone, now);
      expect([count(midnight - 1), count(midnight)]).toEqual([count(now), count(now) + 1]);
      expect(Number.isInteger(count(now))).toBe(true);
    }),
    SEEDED,
  );
});

test("a reply ends the wait and starts the time to appeal anew, which an appeal ends", () => {
  const [acknowledged, refused] = [
    ["acknowledged", "2026-03-03"],
    ["refused", "2026-03-10"],
  ];
  const appealed = [refused, ["appealed", "2026-03-20"]];
  expect(days(request("2026-03-02", [acknowledged]))).toEqual({ due: "2026-03-16", appeal: "2026-05-31" });
  expect(days(request("2026-03-02", [acknowledged, refused]))).toEqual({ appeal: "2026-06-08" });
  expect(days(request("2026-03-02", appealed))).toEqual({});
  expect(days(request("2026-03-02", [...appealed, ["partly_answered", "2026-04-01"]]))).toEqual({
    appeal: "2026-06-30",
  });
});

test("a later reply does not hide the last day to appeal an earlier one", () => {
  const replies = [
    ["refused", "2026-03-10"],
    ["partly_answered", "2026-05-01"],
  ];
  const on = (today: string, own = {}) => days(request("2026-03-02", replies, own), today).appeal;
  expect([on("2026-06-08"), on("2026-06-09"), on("2027-01-01")]).toEqual([
    "2026-06-08",
    "2026-07-30",
    "2026-07-30",
  ]);
  const own = { appealBy: "2026-06-05" };
  expect([on("2026-06-05", own), on("2026-06-06", own)]).toEqual(["2026-06-05", "2026-07-30"]);
  expect(remindersOf(request("2026-03-02", replies), "2026-06-01")).toMatchObject([{ day: "2026-06-08" }]);
});

test("the family's own date wins, and only a records request has estimates", () => {
  const own = { dueOn: "2026-04-01" };
  expect(deadlinesOf(request("2026-03-02", [], own), "2026-03-02")).toEqual([
    { kind: "due", day: "2026-04-01", estimated: false },
    { kind: "appeal", day: "2026-05-31", estimated: true },
  ]);
  expect(days(request("2026-03-02", [], { ...own, recordsRequest: false }))).toEqual({ due: "2026-04-01" });
  expect(
    days(request("2026-03-02", [["answered", "2026-03-05"]], { ...own, appealBy: "2026-05-01" })),
  ).toEqual({
    appeal: "2026-05-01",
  });
});

test("a reminder lasts from shortly before its day through that day", () => {
  const on = (today: string) =>
    remindersOf(request("2026-03-02"), today)
      .map(({ kind }) => kind)
      .join();
  const dates = ["03-08", "03-09", "03-16", "03-17", "05-10", "05-31", "06-01"];
  expect(dates.map((date) => on(`2026-${date}`))).toEqual(["", "due", "due", "", "appeal", "appeal", ""]);
});
