import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { dayNumber, dayText, repeatDays, WEEKDAYS } from "./recurrence";

const days = (rule: string, start: string, to: string, from = start) =>
  Array.from(repeatDays(rule, dayNumber(start), dayNumber(from), dayNumber(to)), dayText);

// The examples of RFC 5545, section 3.8.5.3.
test.each([
  ["FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=MO", "1997-08-05 1997-08-10 1997-08-19 1997-08-24"],
  ["FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=SU", "1997-08-05 1997-08-17 1997-08-19 1997-08-31"],
  ["FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-2", "1997-09-29 1997-10-30 1997-11-27 1997-12-30"],
  ["FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13", "1998-02-13 1998-03-13 1998-11-13 1999-08-13"],
  ["FREQ=MONTHLY;BYMONTHDAY=15,30", "2007-01-15 2007-01-30 2007-02-15 2007-03-15"],
  ["FREQ=YEARLY;BYDAY=20MO", "1997-05-19 1998-05-18 1999-05-17"],
  ["FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO", "1997-05-12 1998-05-11 1999-05-17"],
  ["FREQ=YEARLY;INTERVAL=3;BYYEARDAY=1,100,200", "1997-01-01 1997-04-10 1997-07-19 2000-01-01 2000-04-09"],
  ["FREQ=YEARLY", "2024-02-29 2028-02-29"],
])("%s", (rule, listed) => {
  const expected = listed.split(" ");
  expect(days(rule, listed.slice(0, 10), listed.slice(-10))).toEqual(expected);
});

test("a rule that matches nothing comes to an end", () => {
  expect(days("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "2020-01-01", "2199-01-01")).toEqual(["2020-01-01"]);
});

test("any stretch of a series agrees with ical.js, which walks from the start", () => {
  const weekday = fc.constantFrom(...WEEKDAYS);
  const pattern = fc.oneof(
    fc.constantFrom("FREQ=DAILY", "FREQ=WEEKLY", "FREQ=MONTHLY"),
    fc.uniqueArray(weekday, { minLength: 1 }).map((chosen) => `FREQ=WEEKLY;BYDAY=${chosen.join()}`),
    fc.tuple(fc.constantFrom(1, 2, 3, 4, -1), weekday).map((day) => `FREQ=MONTHLY;BYDAY=${day.join("")}`),
  );
  const between = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      pattern,
      between(1, 3),
      between(18_000, 22_000),
      between(0, 300),
      (base, interval, near, skip) => {
        // Programs disagree about a first date that does not fit its rule.
        const start = [...repeatDays(base, near, near + 1, near + 70)][0] ?? near;
        const rule = `${base};INTERVAL=${interval}`;
        const [first, from, to] = [dayText(start), dayText(start + skip), dayText(start + 500)];
        const walk = ICAL.Recur.fromString(rule).iterator(ICAL.Time.fromDateString(first));
        const expected: string[] = [];
        for (let day = String(walk.next()); day <= to; day = String(walk.next()))
          if (day >= from) expected.push(day);
        expect(days(rule, first, to, from)).toEqual(expected);
      },
    ),
    { seed: 5545, numRuns: 200 },
  );
});
