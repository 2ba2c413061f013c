import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { DAY } from "@/lib/common/durations";
import { addDays, dayText } from "@/lib/common/recurrence";
import { Refusal } from "@/lib/server/refusal";
import { differences } from "./differences";
import { editSeries, scheduleOf } from "./edit";
import { expand } from "./expansion";
import { toEventValues } from "./form-values";
import { eventForm } from "./schema";
import { currentKey, detailsOf, occurrenceOf, toColumns, toSeries } from "./series";

const ZONE = "America/New_York";
const NOW = Date.parse("2027-03-03T17:00:00Z");
const PERIOD = { from: Date.parse("2026-01-01"), to: Date.parse("2028-09-01") };

const stored = (series, before?) =>
  toSeries(JSON.parse(JSON.stringify({ id: "e", formerDays: [], ...toColumns(series, before) })));

function create(values, rule = "") {
  const form = { ...eventForm.parse({ titleEn: "Vigil", startTime: "17:00", ...values }), rule };
  return stored({ ...detailsOf(form), ...scheduleOf(form, ZONE), cancelled: false, changes: {} });
}

function edit(series, values, scope = {}) {
  const form = { ...toEventValues(series, ZONE, scope.key), ...values };
  return stored(editSeries(series, form, ZONE, scope), series);
}

function datesOf(series) {
  return [...expand([series], PERIOD)]
    .flat()
    .map(({ key }) => {
      const date = occurrenceOf(series, key);
      return { key, ...detailsOf(date), start: date.start, end: date.end, cancelled: date.cancelled };
    })
    .sort((a, b) => (a.start + a.key).localeCompare(b.start + b.key));
}

const days = (series, count = 99) =>
  datesOf(series)
    .slice(0, count)
    .map(({ start, cancelled }) => start.slice(5, 10) + (cancelled ? " off" : ""));
const keysOf = (dates) => dates.map(({ key }) => key).sort();
const withOwn = (series, key, change) =>
  stored({ ...series, changes: { ...series.changes, [key]: { ...series.changes[key], ...change } } }, series);

const repeats = fc.constantFrom("weekly", "biweekly", "monthly", "monthlyWeekday", "monthlyLast");
const maybe = (values) => fc.option(values, { nil: undefined, freq: 2 });
const steps = fc.record({
  wait: fc.nat(20 * 24),
  own: fc.constantFrom("words", "cancelled", "moved"),
  owner: fc.nat(20),
  at: maybe(fc.nat(8)),
  all: fc.boolean(),
  by: maybe(fc.oneof(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -60, max: 60 }))),
  repeat: maybe(fc.oneof(repeats, fc.constant("none"))),
  startTime: maybe(fc.constantFrom("09:00", "20:00")),
  location: maybe(fc.constantFrom("Bridge", "Plaza")),
  lasts: maybe(fc.nat(200)),
});

test("whatever is done to a series, its past stays, and each date keeps its key and what is its own", async () => {
  const first = fc.record({ repeat: repeats, offset: fc.integer({ min: -90, max: 30 }), lasts: fc.nat(200) });
  await fc.assert(
    fc.asyncProperty(first, fc.array(steps, { minLength: 1, maxLength: 4 }), async (begin, all) => {
      vi.setSystemTime(NOW);
      const startDate = dayText(Math.floor(NOW / DAY) + begin.offset);
      const until = begin.lasts > 20 ? addDays(startDate, begin.lasts) : "";
      let series = create({ repeat: begin.repeat, startDate, until });
      for (const step of all) {
        vi.setSystemTime(Date.now() + step.wait * 3_600_000);
        const begun = ({ start }) => Date.parse(start) <= Date.now();
        const owner = datesOf(series)[step.owner];
        if (owner && series.rule) {
          const start = addDays(owner.start, 9) + owner.start.slice(10);
          const own = {
            words: { titleEs: owner.key },
            cancelled: { cancelled: true },
            moved: { start, end: start },
          };
          series = withOwn(series, owner.key, own[step.own]);
        }
        const before = datesOf(series);
        const key = before.filter((date) => !begun(date))[step.at]?.key;
        const was = toEventValues(series, ZONE, key);
        const { repeat = was.repeat, startTime = was.startTime, location = was.location, by = 0 } = step;
        const values = { ...was, repeat, startTime, location, startDate: addDays(was.startDate, by) };
        if (step.lasts !== undefined)
          values.until = step.lasts > 20 ? addDays(values.startDate, step.lasts) : "";
        const single = !series.rule && before.length === 1;
        const over = before.every(begun);
        if (single || over || !eventForm.safeParse(values).success) continue;

        let next;
        try {
          next = edit(series, values, key && { key, all: step.all });
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        const after = datesOf(next);
        expect(after.filter(begun)).toEqual(before.filter(begun));
        expect(new Set(keysOf(after)).size).toBe(after.length);
        const listed = new Set(keysOf(await differences(series, next, ZONE)));
        for (const date of after.slice(0, 20)) {
          expect(currentKey(next, date.key)).toBe(date.key);
          const old = before.find(({ key }) => key === date.key);
          if (old) expect([date.titleEs, date.cancelled]).toEqual([old.titleEs, old.cancelled]);
          if (Date.parse(date.start) < Date.now() + 300 * DAY)
            expect(listed.has(date.key)).toBe(old?.start !== date.start || old.location !== date.location);
        }
        const onlyMoved = repeat === was.repeat && values.until === was.until && Math.abs(by) < 7;
        const plain = repeat.endsWith("weekly") && series.earlier.length === 0 && !series.changes[key]?.start;
        // A held date that is typed again with a day to come is one date more.
        const today = dayText(Math.floor(Date.now() / DAY));
        const again = was.startDate <= today && values.startDate >= addDays(today, -1);
        if (onlyMoved && plain && !again && was.until) expect(keysOf(after)).toEqual(keysOf(before));
        series = next;
      }
    }),
  );
});

test.each([
  ["its first date, long past", { startDate: "2026-12-31" }, undefined, "03-11"],
  ["its next date", { startDate: "2027-03-11" }, { key: "2027-03-09" }, "03-11"],
  ["a later date, for all", { startDate: "2027-03-18" }, { key: "2027-03-16", all: true }, "03-11"],
  ["a later date, for those that follow", { startDate: "2027-03-18" }, { key: "2027-03-16" }, "03-09"],
])("twelve Tuesdays are moved to Thursdays at %s", (_, values, scope, next) => {
  vi.setSystemTime(NOW);
  const series = create({ repeat: "weekly", startDate: "2026-12-29", until: "2027-03-16" });
  const moved = edit(series, values, scope);
  expect(days(moved)).toEqual([...days(series, 10), next, "03-18"]);
  expect(keysOf(datesOf(moved))).toEqual(keysOf(datesOf(series)));
  const back = edit(moved, toEventValues(series, ZONE));
  expect(datesOf(back)).toEqual(datesOf(series));
});

test("tomorrow's date is not moved to yesterday", () => {
  vi.setSystemTime(NOW);
  const series = create({ repeat: "weekly", startDate: "2027-02-25", until: "2027-03-11" });
  expect(days(edit(series, { startDate: "2027-02-23" }))).toEqual(["02-25", "03-04", "03-09"]);
});

test.each([
  ["FREQ=WEEKLY;BYDAY=WE", ["03-11", "03-18", "03-25"]],
  ["FREQ=WEEKLY;INTERVAL=2;BYDAY=WE,SU", ["03-11", "03-15", "03-25"]],
  ["FREQ=WEEKLY;BYDAY=WE,TH", ["03-11", "03-12", "03-18"]],
  ["FREQ=MONTHLY;BYMONTHDAY=10", ["03-11", "04-11", "05-11"]],
  ["FREQ=MONTHLY;BYDAY=WE;BYSETPOS=2", ["03-11", "04-08", "05-13"]],
])("a file's %s moves as a whole", (rule, expected) => {
  vi.setSystemTime(NOW);
  const series = create({ repeat: "imported", startDate: "2027-03-10" }, rule);
  const moved = edit(series, { startDate: "2027-03-11" });
  expect(days(moved, 3)).toEqual(expected);
  expect(keysOf(datesOf(moved).slice(0, 9))).toEqual(keysOf(datesOf(series).slice(0, 9)));
});

test.each(["2027-02-16", "2027-03-09"])(
  "a series from %s stops repeating, and comes back whole",
  (startDate) => {
    vi.setSystemTime(NOW);
    let series = create({ repeat: "weekly", startDate, until: "2027-03-30" });
    series = withOwn(series, "2027-03-16", { cancelled: true });
    series = withOwn(series, "2027-03-23", { start: "2027-03-25", end: "2027-03-26" });
    const once = edit(series, { repeat: "none" });
    expect(days(once)).toEqual(startDate < "2027-03" ? ["02-16", "02-23", "03-02"] : ["03-09"]);
    expect(datesOf(edit(once, { repeat: "weekly", until: "2027-03-30" }))).toEqual(datesOf(series));
  },
);

test("past dates keep their words and place, but get a translation that they lacked", () => {
  vi.setSystemTime(NOW);
  const series = create({ repeat: "weekly", startDate: "2027-03-02", location: "Plaza" });
  const [past, next] = datesOf(
    edit(series, { titleEs: "Vigilia", descriptionEn: "New", location: "Bridge" }),
  );
  expect(past).toMatchObject({ titleEs: "Vigilia", descriptionEn: "", location: "Plaza" });
  expect(next).toMatchObject({ titleEs: "Vigilia", descriptionEn: "New", location: "Bridge" });
});

test("an address from a release whose moves changed addresses still finds its date", () => {
  vi.setSystemTime(NOW);
  const now = create({ repeat: "weekly", startDate: "2027-03-11" });
  const formerDays = [create({ repeat: "weekly", startDate: "2027-03-09" }), now];
  const series = { ...edit(now, { startDate: "2027-03-12" }), formerDays };
  expect(occurrenceOf(series, currentKey(series, "2027-03-16")).start).toContain("03-19");
});
