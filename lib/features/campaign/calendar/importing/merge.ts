// An import takes from a file only what the file changed, so that the admins' work stays.
import { isDeepStrictEqual } from "node:util";
import type { Lang } from "@/lib/common/language";
import { isOnward, onwardKey } from "@/lib/common/series";
import { firstOpenDay, hasBegun } from "@/lib/features/campaign/calendar/moves";
import { mapOnward } from "@/lib/features/campaign/calendar/onward";
import { firstDay, partsOf, withParts } from "@/lib/features/campaign/calendar/parts";
import {
  type Change,
  detailsOf,
  hasOccurrence,
  isAhead,
  occurrenceOf,
  onwardAt,
  repeats,
  type Series,
} from "@/lib/features/campaign/calendar/series";
import type { Revision } from "@/lib/services/icalendar/revisions";
import type { FileChange, FileSeries } from "@/lib/services/icalendar/series";
import { latestOf, stretchesOf } from "@/lib/services/icalendar/splits";
import { changesByKey, followSchedules, partsIn, scheduleOf } from "./stretches";

/** What a file last said about an event. */
export interface Imported {
  lang: Lang;
  series: FileSeries;
  revision?: Revision;
  /** The file has since marked it private, which is why it is deleted. */
  withdrawn?: boolean;
  /** An editor chose to publish it without the file's description. */
  bare?: boolean;
}

/** What stands or falls together. */
const GROUPS = [["start", "end"], ["location"], ["cancelled"], ["extra"], ["removed"]] as const;

function merge<T extends Change>(ours: T, before: FileChange, now: FileChange, lang: Lang): T {
  const merged = { ...ours } as Record<string, unknown>;
  for (const group of GROUPS) {
    if (group.some((name) => before[name] !== now[name])) for (const name of group) merged[name] = now[name];
  }
  for (const name of ["title", "description"] as const) {
    if (before[name] === now[name]) continue;
    const slots = lang === "en" ? [`${name}En`, `${name}Es`] : [`${name}Es`, `${name}En`];
    // An admin may have moved the file's words to the other language, to translate them.
    const slot = slots.find((one) => before[name] && merged[one] === before[name]) ?? slots[0];
    merged[slot as string] = now[name];
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)) as Change as T;
}

/** The two files. `before` is absent the first time. */
interface Files {
  before?: FileSeries;
  file: FileSeries;
  lang: Lang;
}

/** An event's own words are those of its latest stretch. */
function ownWords(file?: FileSeries): FileChange {
  if (!file) return {};
  const { title, location, description } = latestOf(file);
  return { title, location, description, cancelled: stretchesOf(file).every(({ cancelled }) => cancelled) };
}

/** What a file says of the dates from a day on. */
function wordsOn(file: FileSeries | undefined, day: string): FileChange {
  if (!file) return {};
  const stretch = file.later?.findLast((one) => firstDay(one) <= day) ?? file;
  const { title, location, description } = stretch;
  const cancelled = stretch.cancelled && !ownWords(file).cancelled;
  return { title, location, description, cancelled, ...onwardAt({ ...BLANK, ...stretch }, day) };
}

/** Merges the words anew from each day on which the site's or a file's change, but not before the day `open`. */
function mergeWords(ours: Series, { before, file, lang }: Files, open: string): Series {
  const merged = merge(ours, ownWords(before), ownWords(file), lang);
  const stretches = [file, before ?? []].flat().flatMap(stretchesOf);
  const keys = [ours, ...stretches].flatMap(({ changes }) => Object.keys(changes).filter(isOnward));
  const first = firstDay(partsOf(ours)[0] ?? ours);
  const turns = [first, open, ...stretches.map(firstDay)].filter((day) => day >= first).map(onwardKey);
  const usual = (series: Series): Change => ({ ...detailsOf(series), cancelled: false });
  const steps = Object.fromEntries([...keys, ...turns].map((key) => [key, {}]));
  const changes = mapOnward({ ...ours.changes, ...steps }, (_, day) => {
    const had = { ...usual(ours), ...onwardAt(ours, day) };
    const words = day < open ? had : merge(had, wordsOn(before, day), wordsOn(file, day), lang);
    const own = usual(merged);
    return Object.fromEntries(
      Object.entries(words).filter(([name, value]) => value !== own[name as keyof Change]),
    );
  });
  return { ...merged, changes };
}

/** `was` is the series before the import. A date that had begun by `now` is left alone. */
function mergeDates(series: Series, was: Series, { before, file, lang }: Files, now: number): Series {
  const [old, latest] = [before ? changesByKey(before, was) : {}, changesByKey(file, series)];
  const { lastDay } = series;
  const endedHere = lastDay !== latestOf(file).lastDay;
  const changes = { ...series.changes };
  for (const key of new Set([old, latest].flatMap(Object.keys))) {
    if (hasOccurrence(was, key) && hasBegun(occurrenceOf(was, key), was.zone, now)) continue;
    const { dropped: had, ...change } = merge(changes[key] ?? {}, old[key] ?? {}, latest[key] ?? {}, lang);
    const late = lastDay !== "" && (change.start ?? key).slice(0, 10) > lastDay && change.extra;
    const dropped = latest[key] ? endedHere && (had ?? late) : had;
    changes[key] = { ...change, ...(dropped && { dropped }) };
  }
  const telling = Object.entries(changes).filter(
    ([key, one]) => isOnward(key) || Object.keys(one).length > 0,
  );
  return { ...series, changes: Object.fromEntries(telling) };
}

/** A file may correct a single event, or a series that is over and has had only one schedule. */
function keepsPast(ours: Series, file: FileSeries): boolean {
  const asInFile = { ...ours, ...scheduleOf(latestOf(file)) };
  return (
    repeats(ours) && (!!ours.earlier?.length || [ours, asInFile].some((one) => isAhead(one, Date.now())))
  );
}

const BLANK = {
  titleEn: "",
  titleEs: "",
  descriptionEn: "",
  descriptionEs: "",
  location: "",
  picture: "",
  cancelled: false,
  changes: {},
};

/** An event after an import. `earlier` is absent the first time. */
export function mergeSeries(
  file: FileSeries,
  lang: Lang,
  earlier?: { ours: Series; file: FileSeries },
): Series {
  const { ours = withParts({ ...BLANK, ...scheduleOf(file) }, partsIn(file)), file: before } = earlier ?? {};
  const now = before && keepsPast(ours, file) ? Date.now() : -Infinity;
  const series = before ? followSchedules(ours, before, file, now) : ours;
  // A move or a cancellation leaves the past alone, with all that comes along with it. Other changes may be corrections.
  const plan = (one: Series, told = file): unknown => [
    partsOf(one),
    stretchesOf(told).map(({ location, cancelled }) => [location, cancelled]),
  ];
  const past = isDeepStrictEqual(plan(ours, before), plan(series)) ? -Infinity : now;
  const files = { before, file, lang };
  const merged = mergeDates(mergeWords(series, files, firstOpenDay(series, past)), ours, files, past);
  return ours.cancelled || now < 0 ? merged : { ...merged, cancelledAt: new Date(now) };
}
