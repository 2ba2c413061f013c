import { daysBetween } from "./dates";
import { addDays } from "./recurrence";

// Days are YYYY-MM-DD. The estimates follow the Massachusetts public records law, 950 CMR 32.

const BUSINESS_DAYS_TO_ANSWER = 10;
const DAYS_TO_APPEAL = 90;
const DAYS_OF_NOTICE = { due: 7, appeal: 21 };

/** The legal holidays on a date. One that falls on a Sunday is kept on the Monday; one on a Saturday does not move. */
const FIXED = ["01-01", "06-19", "07-04", "11-11", "12-25"];
/** The others, each with its weekday and the first date on which it can fall. */
const MOVABLE = [
  [1, "01-15"], // Martin Luther King Jr. Day
  [1, "02-15"], // Washington's Birthday
  [1, "04-15"], // Patriots' Day
  [1, "05-25"], // Memorial Day
  [1, "09-01"], // Labor Day
  [1, "10-08"], // Columbus Day
  [4, "11-22"], // Thanksgiving
] as const;

function isBusinessDay(day: string): boolean {
  const weekday = new Date(day).getUTCDay();
  const isFixed = (each: string): boolean => FIXED.includes(each.slice(5));
  if (weekday === 0 || weekday === 6 || isFixed(day) || (weekday === 1 && isFixed(addDays(day, -1))))
    return false;
  return !MOVABLE.some(([on, first]) => {
    const past = daysBetween(day.slice(0, 5) + first, day);
    return on === weekday && past >= 0 && past < 7;
  });
}

function estimateDue(askedOn: string): string {
  let day = askedOn;
  for (let left = BUSINESS_DAYS_TO_ANSWER; left > 0; left -= Number(isBusinessDay(day)))
    day = addDays(day, 1);
  return day;
}

interface Request {
  askedOn: string;
  recordsRequest: boolean;
  /** The family's own dates, or empty. */
  dueOn: string;
  appealBy: string;
  /** In order. */
  steps: { kind: string; day: string }[];
}

export interface Deadline {
  kind: "due" | "appeal";
  day: string;
  estimated: boolean;
}

/** The last days to appeal, in order. Each reply that no appeal has followed has its own, and so has a silence. */
function appealsOf({ askedOn, recordsRequest, appealBy, steps }: Request): Deadline[] {
  const moves = steps.filter(({ kind }) => kind !== "acknowledged");
  const appealed = moves.map(({ kind }) => kind).lastIndexOf("appealed") + 1;
  const starts = moves.length > 0 ? moves.slice(appealed).map(({ day }) => day) : [askedOn];
  const own = starts.some((day) => day <= appealBy) ? appealBy : "";
  // The family's date stands in for the first estimate of all, and for any that would come before it.
  const estimates = (recordsRequest ? starts.slice(own && !appealed ? 1 : 0) : [])
    .map((day) => addDays(day, DAYS_TO_APPEAL))
    .filter((day) => day > own);
  return [own, ...estimates].filter(Boolean).map((day) => ({ kind: "appeal", day, estimated: day !== own }));
}

/** Those that still apply. A reply ends the wait for one. Of the days to appeal, the first that has not passed. */
export function deadlinesOf(request: Request, today: string): Deadline[] {
  const { askedOn, recordsRequest, dueOn, steps } = request;
  const last = steps.filter(({ kind }) => kind !== "acknowledged").pop();
  // A date that the family set for after the last reply is one that they still wait for.
  const waits =
    !last || (dueOn > last.day && !steps.some(({ kind }) => kind === "answered" || kind === "refused"));
  const due: Deadline = { kind: "due", day: dueOn || estimateDue(askedOn), estimated: !dueOn };
  const appeals = appealsOf(request);
  const appeal = appeals.find(({ day }) => day >= today) ?? appeals.pop();
  return [...(waits && (dueOn || recordsRequest) ? [due] : []), ...(appeal ? [appeal] : [])];
}

export function remindersOf(request: Request, today: string): Deadline[] {
  return deadlinesOf(request, today).filter(
    ({ kind, day }) => day >= today && daysBetween(today, day) <= DAYS_OF_NOTICE[kind],
  );
}
