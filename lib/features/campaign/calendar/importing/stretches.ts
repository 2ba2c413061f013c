// Puts a series on the schedules that a file gives it.
import { isDeepStrictEqual } from "node:util";
import { addDays, dayNumber } from "@/lib/common/recurrence";
import { fallsOn, isOnward, type Schedule, scheduledDays, timesOn } from "@/lib/common/series";
import { reschedule } from "@/lib/features/campaign/calendar/moves";
import {
  dayAmong,
  firstDay,
  keyOn,
  type Part,
  partOf,
  partOn,
  partsBefore,
  partsFrom,
  partsOf,
  scheduledDay,
  slotsOf,
  withParts,
} from "@/lib/features/campaign/calendar/parts";
import type { Series } from "@/lib/features/campaign/calendar/series";
import type { FileSeries } from "@/lib/services/icalendar/series";
import { splitDay, stretchAt, stretchesOf } from "@/lib/services/icalendar/splits";

export function scheduleOf({ start, end, zone, rule, lastDay }: Schedule): Schedule {
  return { start, end, zone, rule, lastDay };
}

/** A new event's schedules. It has no addresses to keep, so each date's key is its day. */
export function partsIn(file: FileSeries): Part[] {
  const [first = file, ...later] = stretchesOf(file);
  return later.reduce((parts, next) => [...partsBefore(parts, firstDay(next)), partOf(next)], [
    partOf(first),
  ] as Part[]);
}

interface Span {
  anchor: string;
  /** The dates from this day on are another stretch's, and stay as they are. */
  until?: string;
  now: number;
}

function rescheduleWithin(series: Series, next: Schedule, { anchor, until, now }: Span): Series {
  if (!until) return reschedule(series, next, { anchor, now });
  const [head, tail] = [partsBefore(partsOf(series), until), partsFrom(partsOf(series), until)];
  const ended = {
    ...next,
    lastDay: next.lastDay && next.lastDay < until ? next.lastDay : addDays(until, -1),
  };
  const moved = head.length > 0 ? reschedule(withParts(series, head), ended, { anchor, now }) : ended;
  // A date that the stretch has gained cannot have the key of a later one.
  const taken = slotsOf(moved, dayNumber(until) - 366, dayNumber(until)).filter(({ key }) =>
    dayAmong(tail, key),
  );
  const keys = Object.fromEntries(taken.map(({ day }) => [day, `${day}-0001`]));
  const parts = partsOf(moved).map((part) => ({ ...part, keys: { ...part.keys, ...keys } }));
  return withParts(series, [...parts, ...tail]);
}

/** Whether two schedules have the same dates from a day on, wherever each ends. */
function alikeFrom(was: Schedule, now: Schedule, day: string): boolean {
  return isDeepStrictEqual(
    { ...scheduleOf(was), ...timesOn(was, day), lastDay: "" },
    { ...scheduleOf(now), lastDay: "" },
  );
}

/** Follows only the stretches that the file has changed since `before`, so that the admins' work stays. */
export function followSchedules(ours: Series, before: FileSeries, file: FileSeries, now: number): Series {
  const [old, stretches] = [stretchesOf(before), stretchesOf(file)];
  const known = ({ split }: FileSeries): FileSeries | undefined => old.find((one) => one.split === split);
  let [series, leftOpen] = [ours, false];
  for (const [at, stretch] of stretches.entries()) {
    const [previous, next, same] = [stretches[at - 1], stretches[at + 1], known(stretch)];
    const was = stretchAt(before, stretch.split);
    const following = stretches.slice(at + 1).flatMap((one) => known(one) ?? [])[0];
    const until = following && firstDay(following);
    const from = previous && !same ? splitDay(previous, stretch) : firstDay(same ?? stretch);
    // The admins may have moved a series' first date.
    const anchor = at === 0 && same && !series.earlier?.length ? firstDay(series) : from;
    // It goes on until a new stretch takes its dates over, or they would lose their keys in between.
    const splitAt = next && !known(next) && splitDay(stretch, next);
    const endsAlike = splitAt ? !was?.lastDay || was.lastDay >= splitAt : was?.lastDay === stretch.lastDay;
    const lost = old.find((one) => (one.split ?? "") > (stretch.split ?? "")) !== following;
    const changed: boolean = leftOpen || lost || !was || !endsAlike || !alikeFrom(was, stretch, from);
    if (changed)
      series = rescheduleWithin(
        series,
        { ...scheduleOf(stretch), ...(splitAt && { lastDay: "" }) },
        { anchor, until, now },
      );
    leftOpen = changed && !!splitAt;
    if (!previous?.lastDay || same) continue;
    // The stretch before may have been ended well ahead of this one.
    const ended = addDays(previous.lastDay, 1);
    if (scheduledDays({ ...previous, lastDay: "" }, dayNumber(ended), dayNumber(from) - 1).length > 0)
      series = rescheduleWithin(series, scheduleOf(previous), {
        anchor: firstDay(previous),
        until: firstDay(stretch),
        now,
      });
  }
  return series;
}

/** A file's changes to single dates, by the keys that they have here, where the series may be on other days. */
export function changesByKey(file: FileSeries, ours: Series): FileSeries["changes"] {
  const entries = stretchesOf(file).flatMap((stretch) => {
    let asInFile: Series | undefined;
    return Object.entries(stretch.changes).flatMap(([day, change]) => {
      if (isOnward(day)) return [];
      if (!fallsOn(stretch, day)) {
        // Programs leave exceptions behind on the days that a series has left, and those are its keys here.
        const taken = (scheduledDay(ours, day) ?? day) !== day;
        return change.extra ? [[taken ? `${day}-0000` : day, change] as const] : [];
      }
      const part = partOf(partOn(ours, day));
      if (part.rule === stretch.rule && fallsOn(part, day)) return [[keyOn(ours, day), change] as const];
      asInFile ??= reschedule(ours, scheduleOf(stretch), { anchor: firstDay(stretch), now: -Infinity });
      return [[keyOn(asInFile, day), change] as const];
    });
  });
  return Object.fromEntries(entries);
}
