import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { elapsedTime } from "./elapsed-time";

const zone = "America/New_York";

function between(from: string, to: string) {
  return elapsedTime(Date.parse(from), Date.parse(to), zone)
    .map(({ unit, count }) => `${count} ${unit}`)
    .join(", ");
}

test.each([
  ["2024-09-13T12:00-04:00", "2025-09-13T12:00-04:00", "1 years, 0 hours, 0 minutes, 0 seconds"],
  ["2024-11-02T12:00-04:00", "2024-11-03T12:00-05:00", "1 days, 0 hours, 0 minutes, 0 seconds"],
  ["2024-11-02T12:00-04:00", "2024-11-03T11:30-05:00", "24 hours, 30 minutes, 0 seconds"],
  ["2025-03-08T12:00-05:00", "2025-03-09T12:00-04:00", "1 days, 0 hours, 0 minutes, 0 seconds"],
  ["2024-01-31T12:00-05:00", "2024-02-29T12:00-05:00", "1 months, 0 hours, 0 minutes, 0 seconds"],
  ["2024-09-13T12:00-04:00", "2020-01-01T00:00Z", "0 hours, 0 minutes, 0 seconds"],
])("from %s to %s", (from, to, expected) => expect(between(from, to)).toBe(expected));

test("adding the result to the start, by Luxon's calendar, gives the end", () => {
  const zones = fc.constantFrom(zone, "America/Santiago", "Asia/Kathmandu");
  fc.assert(
    fc.property(
      zones,
      fc.integer({ min: 0, max: 1500 }),
      fc.integer({ min: 0, max: 400_000_000 }),
      (timeZone, days, seconds) => {
        const start = DateTime.fromISO("2023-01-01T15:20:07", { zone: timeZone }).plus({ days });
        const end = start.toMillis() + seconds * 1000;
        const parts = Object.fromEntries(
          elapsedTime(start.toMillis(), end, timeZone).map(({ unit, count }) => [unit, count]),
        );
        expect(start.plus(parts).toMillis()).toBe(end);
        expect([(parts.months ?? 0) < 12, (parts.days ?? 0) < 31, parts.hours <= 24]).toEqual([
          true,
          true,
          true,
        ]);
      },
    ),
  );
});
