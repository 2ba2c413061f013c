import { dateFormat } from "./dates";
import { DAY } from "./durations";

const UNITS = ["years", "months", "days", "hours", "minutes", "seconds"] as const;
export type Unit = (typeof UNITS)[number];

/** What a wall clock in the zone reads at an instant, held as if that reading were UTC. */
function wallClock(timeZone: string): (instant: number) => number {
  const format = dateFormat("en-US", {
    timeZone,
    hourCycle: "h23",
    ...Object.fromEntries(
      ["year", "month", "day", "hour", "minute", "second"].map((unit) => [unit, "numeric"]),
    ),
  });
  return (instant) => {
    const parts = format.formatToParts(instant);
    const read = (unit: string): number => Number(parts.find(({ type }) => type === unit)?.value);
    return Date.UTC(
      read("year"),
      read("month") - 1,
      read("day"),
      read("hour"),
      read("minute"),
      read("second"),
    );
  };
}

function addMonths(wall: number, months: number): number {
  const date = new Date(wall);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return date.setUTCFullYear(year, month, Math.min(date.getUTCDate(), lastDay));
}

/**
 * Time between two instants by the zone's calendar: whole months and days land on the same wall-clock
 * time, and the rest is real time. Years, months and days are left out when zero.
 *
 * Written on Intl because the timer's page cannot afford to load Luxon; the tests hold it against Luxon.
 */
export function elapsedTime(since: number, now: number, timeZone: string): { unit: Unit; count: number }[] {
  const wall = wallClock(timeZone);
  const [start, end] = [since, Math.max(since, now)].map((time) => time - (time % 1000)) as [number, number];
  const startWall = wall(start);
  const instantAfter = (months: number, days: number): number => {
    if (months + days === 0) return start;
    const target = addMonths(startWall, months) + days * DAY;
    // The offsets a day either side cover a clock change. A skipped time moves forward.
    const candidates = [target - DAY, target + DAY].map((near) => target - (wall(near) - near));
    return candidates.find((instant) => wall(instant) === target) ?? Math.max(...candidates);
  };

  let months = Math.ceil((end - start) / (30.4 * DAY)) + 1;
  while (instantAfter(months, 0) > end) months--;
  let days = Math.ceil((end - instantAfter(months, 0)) / DAY) + 1;
  while (instantAfter(months, days) > end) days--;
  const seconds = (end - instantAfter(months, days)) / 1000;

  const counts = [months / 12, months % 12, days, seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return UNITS.map((unit, index) => ({ unit, count: Math.floor(counts[index] ?? 0) })).filter(
    ({ count }, index) => count > 0 || index >= UNITS.indexOf("hours"),
  );
}
