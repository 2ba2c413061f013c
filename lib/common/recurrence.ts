// Rules are tested day by day rather than iterated with ical.js, whose iterator must start at the first date
// and never returns from a rule that matches nothing. Here the work depends only on the days asked for.

import { DAY } from "./durations";

export const WEEKDAYS = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];

/** Days since 1970 of a YYYY-MM-DD, or of the date that a longer ISO text starts with. */
export function dayNumber(day: string): number {
  return Date.parse(day.slice(0, 10)) / DAY;
}

export function dayText(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayText(dayNumber(day) + days);
}

export function ruleParts(rule: string): Record<string, string | undefined> {
  return Object.fromEntries(rule.split(";").map((part) => part.trim().split("=")));
}

const list = (item: string): RegExp => new RegExp(`^${item}(,${item})*$`);
const NUMBERS = list("[+-]?\\d{1,3}");
const PARTS = new Map([
  ["FREQ", /^(DAILY|WEEKLY|MONTHLY|YEARLY)$/],
  ["INTERVAL", /^0*[1-9]\d{0,3}$/],
  ["WKST", new RegExp(`^(${WEEKDAYS.join("|")})$`)],
  ["BYDAY", list(`([+-]?\\d{1,2})?(${WEEKDAYS.join("|")})`)],
  ...["BYMONTH", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYSETPOS"].map((name) => [name, NUMBERS] as const),
]);

/** Whether `repeatDays` understands every part of a rule. */
export function isDayRule(rule: string): boolean {
  const parts = ruleParts(rule);
  const known = Object.entries(parts).every(([name, value = ""]) => PARTS.get(name)?.test(value));
  return rule.length <= 300 && "FREQ" in parts && known;
}

const modulo = (value: number, by: number): number => ((value % by) + by) % by;
const weekdayOf = (day: number): number => modulo(day + 4, 7);
const monthOf = (day: number): number => {
  const date = new Date(day * DAY);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
};
const firstOf = (month: number): number => Date.UTC(Math.floor(month / 12), month % 12) / DAY;

/** A first day, and the day after the last. */
type Span = [number, number];

/** A day's place in a span, counted from the start and from the end, in days or in weeks. */
function places(day: number, [first, after]: Span, unit = 1): number[] {
  return [Math.floor((day - first) / unit) + 1, -Math.ceil((after - day) / unit)];
}

function monthsAround(day: number, months: 1 | 12): Span {
  const first = monthOf(day) - (monthOf(day) % months);
  return [firstOf(first), firstOf(first + months)];
}

function dayTest(rule: string, start: number, weekOf: (day: number) => number): (day: number) => boolean {
  const parts = ruleParts(rule);
  const { FREQ } = parts;
  if (!(parts.BYDAY ?? parts.BYMONTHDAY ?? parts.BYYEARDAY)) {
    if (FREQ === "WEEKLY" || parts.BYWEEKNO) parts.BYDAY = WEEKDAYS[weekdayOf(start)];
    else if (FREQ !== "DAILY") parts.BYMONTHDAY = dayText(start).slice(8);
    if (FREQ === "YEARLY" && !parts.BYWEEKNO) parts.BYMONTH ??= dayText(start).slice(5, 7);
  }
  const by = (name: string, read: (day: number) => number[]): ((day: number) => boolean) => {
    const wanted = parts[name]?.split(",").map(Number);
    return (day) => !wanted || read(day).some((value) => wanted.includes(value));
  };
  const weekdays = parts.BYDAY?.split(",").map((entry) => ({
    weekday: WEEKDAYS.indexOf(entry.slice(-2)),
    place: FREQ === "MONTHLY" || FREQ === "YEARLY" ? Number(entry.slice(0, -2)) : 0,
  }));
  const countedIn = FREQ === "YEARLY" && !parts.BYMONTH ? 12 : 1;
  const tests = [
    (day: number) =>
      weekdays?.some(
        ({ weekday, place }) =>
          weekday === weekdayOf(day) &&
          (!place || places(day, monthsAround(day, countedIn), 7).includes(place)),
      ) ?? true,
    by("BYMONTH", (day) => [(monthOf(day) % 12) + 1]),
    by("BYMONTHDAY", (day) => places(day, monthsAround(day, 1))),
    by("BYYEARDAY", (day) => places(day, monthsAround(day, 12))),
    // A week belongs to the year that holds its fourth day.
    by("BYWEEKNO", (day) => places(weekOf(day) + 3, monthsAround(weekOf(day) + 3, 12), 7)),
  ];
  return (day) => tests.every((test) => test(day));
}

/**
 * The days from `from` to `to`, both included, of a series. Its first day counts whatever the rule says.
 * With `backwards`, also the days that the rule would have given before that.
 */
export function* repeatDays(
  rule: string,
  start: number,
  from: number,
  to: number,
  backwards = false,
): Generator<number> {
  if (backwards && rule) yield* ruleDays(rule, start, from, Math.min(to, start - 1));
  if (from <= start && start <= to) yield start;
  if (rule) yield* ruleDays(rule, start, Math.max(from, start + 1), to);
}

function* ruleDays(rule: string, start: number, lowest: number, to: number): Generator<number> {
  if (lowest > to) return;
  const { FREQ, INTERVAL = 1, WKST = "MO", BYSETPOS } = ruleParts(rule);
  const weekOf = (day: number): number => day - modulo(weekdayOf(day) - WEEKDAYS.indexOf(WKST), 7);
  const periodOf = (day: number): { index: number; span: Span } => {
    if (FREQ === "DAILY") return { index: day, span: [day, day + 1] };
    if (FREQ === "WEEKLY")
      return { index: Math.floor(weekOf(day) / 7), span: [weekOf(day), weekOf(day) + 7] };
    const months = FREQ === "MONTHLY" ? 1 : 12;
    return { index: Math.floor(monthOf(day) / months), span: monthsAround(day, months) };
  };
  const matches = dayTest(rule, start, weekOf);
  const positions = BYSETPOS?.split(",").map(Number);
  const firstIndex = periodOf(start).index;
  for (let next = lowest; next <= to;) {
    const { index, span } = periodOf(next);
    next = span[1];
    if ((index - firstIndex) % Number(INTERVAL) !== 0) continue;
    const days: number[] = [];
    for (let day = span[0]; day < span[1]; day++) if (matches(day)) days.push(day);
    for (const [at, day] of days.entries()) {
      const chosen = !positions || positions.includes(at + 1) || positions.includes(at - days.length);
      if (chosen && day >= lowest && day <= to) yield day;
    }
  }
}
