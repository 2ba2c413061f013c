import { z } from "zod";
import { type Lang, LANGUAGES } from "@/lib/common/language";
import type { Times } from "@/lib/common/occurrences";
import { addDays, dayNumber } from "@/lib/common/recurrence";
import { missingTranslation, type TranslationNeed } from "@/lib/common/translation";
import { byId, merging, rowId, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

/** `imported` keeps a pattern from a calendar file that none of the others can say. */
export const REPEATS = [
  "none",
  "weekly",
  "biweekly",
  "monthly",
  "monthlyWeekday",
  "monthlyLast",
  "imported",
] as const;
export type Repeat = (typeof REPEATS)[number];

export const SCOPES = ["this", "following", "all"] as const;

const IN_OUR_YEARS = /^(19|20|21)\d\d-/;
const isDate = (typed: string): boolean => z.iso.date().safeParse(typed).success && IN_OUR_YEARS.test(typed);

const optionalDate = z
  .string()
  .refine((typed) => !typed || isDate(typed), problem("calendar.problems.date"))
  .default("");
const optionalTime = z
  .string()
  .regex(/^(([01]\d|2[0-3]):[0-5]\d)?$/, problem("calendar.problems.time"))
  .default("");

const fields = z.object({
  titleEn: text(200).default(""),
  titleEs: text(200).default(""),
  allDay: z.boolean().default(false),
  startDate: z.string().refine(isDate, problem("calendar.problems.date")),
  startTime: optionalTime,
  endTime: optionalTime,
  /** The last day, included. Empty for the day that it starts, or the morning after. */
  endDate: optionalDate,
  location: text(300).default(""),
  descriptionEn: text(5000).default(""),
  descriptionEs: text(5000).default(""),
  picture: text(100).default(""),
});
export type EventFields = z.output<typeof fields>;

export function eventTranslationNeed(
  event: Pick<EventFields, `${"title" | "description"}${"En" | "Es"}`> & { stale: Lang | null },
): TranslationNeed | null {
  if (event.stale) return { lang: event.stale, need: "stale" };
  return missingTranslation(
    { en: event.titleEn, es: event.titleEs },
    { en: event.descriptionEn, es: event.descriptionEs },
  );
}

/** The day that it ends on. An end at midnight, or in the morning after a start past noon, is on the next. */
export function endDayOf({ allDay, startDate, startTime, endDate, endTime }: EventFields): string {
  if (endDate && endDate !== startDate) return endDate;
  const overnight = endTime === "00:00" || (!endDate && endTime < "12:00" && startTime >= "12:00");
  const next = !allDay && endTime && endTime < startTime && overnight && isDate(startDate);
  return next ? addDays(startDate, 1) : startDate;
}

/** Either language will do. A missing title is asked for in the one given. */
function checkFields(values: EventFields, context: z.RefinementCtx, asked: Lang): void {
  const { allDay, startDate, startTime, endTime } = values;
  const endDate = endDayOf(values);
  const refuse = (field: string, key: "title" | "time" | "endsFirst" | "endsEarlier"): void =>
    context.addIssue({ code: "custom", path: [field], message: problem(`calendar.problems.${key}`) });
  if (!values.titleEn && !values.titleEs) refuse(asked === "en" ? "titleEn" : "titleEs", "title");
  if (!allDay && !startTime) refuse("startTime", "time");
  if (endDate < startDate) refuse("endDate", "endsFirst");
  else if (!allDay && endDate === startDate && endTime && endTime < startTime)
    refuse("endTime", "endsEarlier");
}

const seriesFields = fields.extend({
  /** Absent for a new event. */
  id: rowId().optional(),
  repeat: z.enum(REPEATS).default("none"),
  until: optionalDate,
  /** Of the whole event, whatever the scope. Left out, it stays as it is. */
  pinned: z.boolean().optional(),
  /** An occurrence's id. The other fields are then that date's, and `scope` says which dates follow it. */
  from: rowId().optional(),
  scope: z.enum(SCOPES).optional(),
  /** Gives past dates the title, description and picture too. */
  pastWords: z.boolean().optional(),
  /** Asks for a confirmation of any change to the dates, even if they only appear. */
  ask: z.boolean().optional(),
  /** From the refusal that listed this very change. */
  confirm: z.string().max(64).optional(),
  ...merging,
});

/** The fewest days from one date to the next. */
const GAPS = { weekly: 7, biweekly: 14, monthly: 28, monthlyWeekday: 28, monthlyLast: 28 };

/** Dates that run into each other mean that the end of the series was given as the end of each. */
function overlaps({ repeat, scope, startDate, endDate }: z.output<typeof seriesFields>): boolean {
  if (repeat === "none" || repeat === "imported" || scope === "this") return false;
  return dayNumber(endDate) - dayNumber(startDate) >= GAPS[repeat];
}

export function eventFormIn(asked: Lang): typeof seriesFields {
  return seriesFields
    .superRefine((values, context) => checkFields(values, context, asked))
    .refine(
      ({ repeat, scope, until, startDate }) =>
        repeat === "none" || scope === "this" || !until || until >= startDate,
      {
        path: ["until"],
        message: problem("calendar.problems.untilFirst"),
      },
    )
    .refine((values) => !overlaps(values), {
      path: ["endDate"],
      message: problem("calendar.problems.overlaps"),
    });
}

export const eventForm = eventFormIn("en");
export type EventForm = z.output<typeof eventForm>;

/** With the rule itself, so that a version can bring back a pattern from a calendar file. */
export type EventValues = EventFields &
  Pick<EventForm, "id" | "repeat" | "until" | "pinned"> & { rule: string };

export type DatePlan = Times & { location: string; cancelled: boolean };

/** What a save would do to an event's dates. */
export interface Review extends Record<
  "moved" | "added" | "removed",
  { id: string; before?: DatePlan; after?: DatePlan }[]
> {
  /** The lists then stop after a year. */
  endless: boolean;
  mailed: { count: number; names: string[] };
  confirm: string;
}

const dateFields = fields.extend({ id: rowId(), ...merging });

export const occurrenceForm = dateFields.superRefine((values, context) => checkFields(values, context, "en"));

export const cancellation = byId.extend({ cancelled: z.boolean().default(true) });

const bound = z
  .string()
  // An offset's "+" arrives as a space unless it was encoded.
  .overwrite((typed) => typed.replace(" ", "+"))
  .refine(
    (typed) =>
      z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]).safeParse(typed).success,
    problem("calendar.problems.range"),
  )
  .optional();

export const eventsRequest = z.object({ from: bound, to: bound });
export const feedRequest = z.object({ lang: z.enum(LANGUAGES).default("en"), id: rowId().optional() });
