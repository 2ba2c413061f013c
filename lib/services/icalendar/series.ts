import { isAllDay } from "@/lib/common/occurrences";
import { type Departure, fallsOn, inZone, type Schedule, timesOn } from "@/lib/common/series";
import { allOf, type Component, listOf, type Property, Unreadable, valueOf } from "./components";
import { endAfter, readMoment, readSchedule, readTimes, readWithin } from "./times";
import { readWords, type Words } from "./words";
import type { Zones } from "./zones";

export type FileChange = Departure & Partial<Words> & { cancelled?: boolean };

/** An event as a file gives it, with its changed occurrences by their original day. */
export interface FileSeries extends Schedule, Words {
  cancelled: boolean;
  changes: Record<string, FileChange>;
}

const MOST_DEPARTURES = 3000;

export function isPrivate(event: Component): boolean {
  // RFC 5545: a class that is not known is to be taken as private.
  return !/^(public)?$/i.test(valueOf(event, "class"));
}

const isCancelled = (event: Component): boolean => /^cancell?ed$/i.test(valueOf(event, "status"));

/** The key of a second occurrence on one day. */
const timedKey = (time: string): string => time.slice(0, 16).replace("T", "-").replace(":", "");

function addDate(series: FileSeries, date: Property, zones: Zones): void {
  const [value = "", period] = date.value.split("/");
  const start = readWithin(series, { ...date, value }, zones);
  const day = start.slice(0, 10);
  const usual = timesOn(series, day);
  const taken = series.changes[day]?.start ?? (fallsOn(series, day) ? usual.start : undefined);
  if (start === day) {
    if (!taken) series.changes[day] = { extra: true };
  } else if (taken !== start) {
    const { zone } = series;
    let end = `PT${(Date.parse(usual.end) - Date.parse(usual.start)) / 1000}S`;
    if (period) end = period.includes("P") ? period : readWithin(series, { ...date, value: period }, zones);
    if (end.includes("P")) end = endAfter({ text: start, zone }, end);
    series.changes[taken ? timedKey(start) : day] = { extra: true, start, end: end > start ? end : start };
  }
}

function keyOf(series: FileSeries, date: Property, zones: Zones): string {
  const time = readWithin(series, date, zones);
  return timedKey(time) in series.changes ? timedKey(time) : time.slice(0, 10);
}

function readChange(series: FileSeries, event: Component, zones: Zones): FileChange {
  if (isPrivate(event)) return { removed: true };
  const { start, end } = readTimes(event, zones);
  const words = Object.entries(readWords(event)).filter(
    ([name, text]) => text && text !== series[name as keyof Words],
  );
  return {
    extra: true,
    start: inZone(start, series.zone),
    end: inZone(end, series.zone),
    ...Object.fromEntries(words),
    ...(isCancelled(event) && { cancelled: true }),
  };
}

/** Without its `main` event, a series consists of the changed occurrences alone. */
export function readSeries(main: Component, changed: Component[], zones: Zones): FileSeries {
  const [added, excluded] = [listOf(main, "rdate"), listOf(main, "exdate")];
  const odd = [main, ...changed].some((event) => valueOf(event, "exrule"));
  if (odd || added.length + excluded.length + changed.length > MOST_DEPARTURES) throw new Unreadable("rule");
  const series: FileSeries = {
    ...readSchedule(main, zones),
    ...readWords(main),
    cancelled: isCancelled(main),
    changes: {},
  };
  const [original] = allOf(main, "recurrence-id");
  if (original) {
    const { text, zone } = readMoment(original, zones);
    const start = isAllDay(series) ? text.slice(0, 10) : text;
    Object.assign(series, { start, end: start, zone, rule: "", lastDay: "", cancelled: false });
  }
  for (const date of added) addDate(series, date, zones);
  for (const date of excluded) series.changes[keyOf(series, date, zones)] = { removed: true };
  return withChanges(series, changed, zones);
}

export function withChanges(series: FileSeries, changed: Component[], zones: Zones): FileSeries {
  const changes = { ...series.changes };
  for (const event of changed) {
    const [date] = allOf(event, "recurrence-id");
    if (date) changes[keyOf(series, date, zones)] = readChange(series, event, zones);
  }
  return { ...series, changes };
}
