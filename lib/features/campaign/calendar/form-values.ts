import { DateTime } from "luxon";
import { isAllDay, type Times } from "@/lib/common/occurrences";
import { addDays, WEEKDAYS } from "@/lib/common/recurrence";
import { type Days, inZone, isoText } from "@/lib/common/series";
import { dayOf, firstDay, keyOn, partOn } from "./parts";
import { endDayOf, type EventFields, type EventValues, type Repeat, REPEATS } from "./schema";
import { type Details, detailsOf, occurrenceOf, repeats, type Series, type StoredSeries } from "./series";

export function timesFrom(fields: EventFields, zone: string): Times {
  const { allDay, startDate, startTime } = fields;
  const endDate = endDayOf(fields);
  if (allDay) return { start: startDate, end: addDays(endDate, 1) };
  const start = DateTime.fromISO(`${startDate}T${startTime}`, { zone });
  const end = DateTime.fromISO(`${endDate}T${fields.endTime || startTime}`, { zone });
  return { start: isoText(start), end: isoText(DateTime.max(start, end)) };
}

export function ruleFor(repeat: Exclude<Repeat, "imported">, day: string): string {
  const date = new Date(day.slice(0, 10));
  const weekday = WEEKDAYS[date.getUTCDay()];
  const week = Math.ceil(date.getUTCDate() / 7);
  return {
    none: "",
    weekly: `FREQ=WEEKLY;BYDAY=${weekday}`,
    biweekly: `FREQ=WEEKLY;INTERVAL=2;BYDAY=${weekday}`,
    monthly: "FREQ=MONTHLY",
    // Most months have no fifth.
    monthlyWeekday: `FREQ=MONTHLY;BYDAY=${week === 5 ? -1 : week}${weekday}`,
    monthlyLast: `FREQ=MONTHLY;BYDAY=-1${weekday}`,
  }[repeat];
}

function repeatOf({ rule, start }: Days): Repeat {
  const plain = rule === "FREQ=WEEKLY" ? ruleFor("weekly", start) : rule;
  return (
    REPEATS.findLast((repeat) => repeat !== "imported" && ruleFor(repeat, start) === plain) ?? "imported"
  );
}

export function toFields(values: Details & Times, zone: string): EventFields {
  const [start, end] = [inZone(values.start, zone), inZone(values.end, zone)];
  const allDay = isAllDay(values);
  const [startDate, endDate] = [start.slice(0, 10), allDay ? addDays(end, -1) : end.slice(0, 10)];
  const fields = {
    ...detailsOf(values),
    allDay,
    startDate,
    startTime: start.slice(11, 16),
    endDate: "",
    endTime: end === start ? "" : end.slice(11, 16),
  };
  return endDayOf(fields) === endDate ? fields : { ...fields, endDate };
}

/** A series is edited on its own zone's clock, which it follows; a single event on the site's. */
export function editingZone(series: Series, siteZone: string): string {
  return series.rule || series.earlier?.length ? series.zone : siteZone;
}

/** The form for a series' last part or, with `key`, for the series as it stands at one date. */
export function toEventValues(series: Series, siteZone: string, key?: string): EventValues {
  const shown = key ?? (repeats(series) ? undefined : keyOn(series, firstDay(series)));
  const part = key ? partOn(series, dayOf(series, key)) : series;
  const fields = toFields(
    shown ? occurrenceOf(series, shown) : series,
    key ? siteZone : editingZone(series, siteZone),
  );
  return { ...fields, repeat: repeatOf(part), until: series.lastDay, rule: part.rule };
}

export function toEventForm(series: StoredSeries, siteZone: string, key?: string): EventValues {
  return { ...toEventValues(series, siteZone, key), id: series.id, pinned: series.pinned };
}
