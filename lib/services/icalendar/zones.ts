import { FixedOffsetZone, IANAZone } from "luxon";
import { WINDOWS_TO_IANA_MAP } from "windows-iana";
import { DAY } from "@/lib/common/durations";
import { dayNumber, isDayRule, repeatDays } from "@/lib/common/recurrence";
import { fold } from "@/lib/common/text";
import { type Component, listOf, Unreadable, valueOf } from "./components";
import { splitRule } from "./rules";
import { unescaped } from "./words";

/** A Windows name in lower case, without its "Standard Time". */
const keyOf = (name: string): string =>
  name.toLowerCase().replace(/ (standard |daylight )?time( \d| \(us .*)?/, "");

const MAIN_ZONES = WINDOWS_TO_IANA_MAP.filter(({ territory }) => territory === "001");
const WINDOWS = new Map<string, string>([
  ...MAIN_ZONES.map(({ windowsName, iana }) => [keyOf(windowsName), iana[0]] as const),
  // Names that Outlook writes too.
  ...["utc", "z", "coordinated universal"].map((name) => [name, "UTC"] as const),
  ["alaska", "America/Anchorage"],
  ["mexico", "America/Mexico_City"],
  // The library has Chihuahua and Almaty, which have since changed their clocks.
  ["mountain (mexico)", "America/Mazatlan"],
  ["central asia", "Asia/Bishkek"],
]);
const NORTH_AMERICAN = ["eastern", "central", "mountain", "pacific", "atlantic"].flatMap(
  (name) => WINDOWS.get(name) ?? [],
);

function minutesOf(offset: string): number {
  const [, sign, hours, minutes = 0] = /([+-])(\d\d?)[:.]?(\d\d)?/.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

const fixedZone = (minutes: number): string | undefined =>
  Math.abs(minutes) <= 14 * 60 ? FixedOffsetZone.instance(minutes).name : undefined;

/** An IANA name, perhaps behind a vendor's prefix, or a Windows name. */
function byName(tzid: string): string | undefined {
  const endings = [3, 2].map((parts) => tzid.split("/").slice(-parts).join("/"));
  // Windows' "GMT Standard Time" is London's, with its summer time. A bare "GMT" has none.
  if (/^gmt$/i.test(tzid)) return "UTC";
  return (
    WINDOWS.get(keyOf(tzid)) ??
    endings.find((name) => /^[a-z]+\/|^\w{3}\d\w{3}$/i.test(name) && IANAZone.isValidZone(name))
  );
}

/** Outlook's "(UTC-05:00) Eastern Time (US & Canada)", in whatever language. */
function byLabel(tzid: string): string | undefined {
  const stated = minutesOf(/(?:UTC|GMT) ?[+-][\d:.]+/i.exec(tzid)?.[0] ?? "+0");
  const label = fold(tzid.replace(/^\(.*?\)\s*/, ""));
  const words = ` ${label.replace(/\W+/g, " ")} `;
  const year = new Date().getUTCFullYear();
  const candidates = [
    byName(label),
    ...Intl.supportedValuesOf("timeZone").filter((zone) =>
      words.includes(` ${fold(zone.replace(/.*\//, "").replaceAll("_", " "))} `),
    ),
    ...(/[ck]anada/.test(label) ? NORTH_AMERICAN : []),
  ];
  if (!/UTC|GMT/i.test(tzid)) return candidates[0] ?? candidates[1];
  const standard = (zone: string): number =>
    Math.min(...[0, 6].map((month) => IANAZone.create(zone).offset(Date.UTC(year, month))));
  return candidates.find((zone) => zone && standard(zone) === stated) ?? fixedZone(stated);
}

/** The changes of offset that a VTIMEZONE gives up to a day, latest first. Only the recent ones are sure. */
function changesUpTo(definition: Component, last: number): { day: number; offset: number }[] {
  const dayOf = (value: string): number => dayNumber(value.trim().replace(/^(\d{4})(\d\d)/, "$1-$2-"));
  const changes = definition.components.slice(-200).flatMap((period) => {
    const start = dayOf(valueOf(period, "dtstart"));
    const { rule, until } = splitRule(valueOf(period, "rrule"));
    const end = until ? Math.min(last, dayOf(until)) : last;
    const repeats = start <= last && isDayRule(rule) ? repeatDays(rule, start, last - 800, end) : [];
    const days = [start, ...repeats, ...listOf(period, "rdate").map(({ value }) => dayOf(value))];
    const offset = minutesOf(valueOf(period, "tzoffsetto"));
    return days.filter((day) => day <= last).map((day) => ({ day, offset }));
  });
  return changes.sort((a, b) => b.day - a.day);
}

/** A zone that keeps the same time as a VTIMEZONE for a year, since a series outlives its file. */
function byDefinition(definition: Component, first: number, siteZone: string): string | undefined {
  const changes = changesUpTo(definition, first + 365);
  const samples = Array.from({ length: 122 }, (_, step) => first + step * 3)
    .filter((sample) => !changes.some(({ day }) => Math.abs(day - sample) <= 1))
    .map((sample) => ({ sample, offset: changes.find(({ day }) => day <= sample)?.offset }));
  if (samples.length === 0) return undefined;
  return [siteZone, ...NORTH_AMERICAN, ...WINDOWS.values()].find((zone) =>
    samples.every(({ sample, offset }) => IANAZone.create(zone).offset((sample + 0.5) * DAY) === offset),
  );
}

export interface Zones {
  /** The zone that a TZID stands for around a day. */
  named: (tzid: string, day: string) => string;
  /** For times that name no zone. */
  floating: string;
  /** The zone that the calendar was kept in, as far as the file tells. */
  home: string;
}

export function zonesOf(calendar: Component, siteZone: string): Zones {
  const definitions = new Map(
    calendar.components
      .filter(({ name }) => name === "VTIMEZONE")
      .map((definition) => [unescaped(valueOf(definition, "tzid")), definition]),
  );
  const found = new Map<string, string | undefined>();

  function named(written: string, day: string): string {
    const tzid = unescaped(written).trim().slice(0, 200);
    const key = day.slice(0, 4) + tzid;
    if (!found.has(key)) {
      const definition = definitions.get(tzid);
      const newYear = dayNumber(`${day.slice(0, 4)}-01-01`);
      found.set(
        key,
        byName(tzid) ?? (definition && byDefinition(definition, newYear, siteZone)) ?? byLabel(tzid),
      );
    }
    const zone = found.get(key);
    if (!zone) throw new Unreadable("zone");
    return zone;
  }

  const declared = byName(valueOf(calendar, "x-wr-timezone"));
  const defined = [...definitions.keys()].slice(0, 5).map(byName);
  return {
    named,
    floating: declared ?? siteZone,
    home: declared ?? defined.find((zone) => zone && zone !== "UTC") ?? "UTC",
  };
}
