import { z } from "zod";
import { LANGUAGES } from "@/lib/common/language";
import type { Times } from "@/lib/common/occurrences";
import { rowId, webLink } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import type { MessageKey, MessageValues } from "@/lib/i18n/translator";
import type { FollowedCalendar } from "@/lib/server/generated/client";

export const FILE_LIMIT = 4 * 2 ** 20;

/** A form sends its booleans as text. */
const flag = z.union([z.boolean(), z.stringbool()]).default(false);
/** Events' handles, parted by commas, since a form with a file holds no lists. */
const handles = z.string().default("");

/** The most that the choices made in a preview may add to a file. */
export const CHOICES_LIMIT = 128 * 1024;

const previewed = z.object({
  /** Stores nothing, and answers with what would be done. */
  preview: flag,
  /** The `seen` of the preview in which the choices below were made. */
  seen: z.string().max(64).optional(),
  bare: handles,
  omit: handles,
  remove: handles,
});
export type Choices = Omit<z.output<typeof previewed>, "preview">;

/** The language of the calendar's words. */
const lang = z.enum(LANGUAGES).default("en");

export const importRequest = previewed.extend({ file: z.file(problem("calendar.problems.file")), lang });

/** In the browser, where a file field gives a list. */
export const importForm = z.object({
  file: z.preprocess(
    (files?: FileList) => files?.[0],
    importRequest.shape.file.max(FILE_LIMIT, problem("errors.tooLarge", { size: "4 MB" })),
  ),
  lang,
});

export const followForm = z.object({
  address: z
    .string(problem("calendar.problems.address"))
    .overwrite((typed) => typed.trim().replace(/^webcals?:\/\//i, "https://"))
    .pipe(webLink("calendar.problems.address")),
  lang,
  publishesNew: z.boolean().default(false),
});
export type FollowForm = z.output<typeof followForm>;

export const followRequest = followForm.extend(previewed.shape);
export const reviewRequest = previewed.extend({ id: rowId() });

export interface ImportReport {
  added: number;
  updated: number;
  unchanged: number;
  skipped: {
    title: string;
    reason: "private" | "dates" | "zone" | "rule" | "deleted" | "own" | "older" | "reply" | "unknown";
  }[];
  /** Only after a preview. */
  removed?: number;
}

/** Publish an event, publish it without its description, or leave it out. */
export type Choice = "whole" | "bare" | "omit";

export interface PreviewedEvent extends Times {
  handle: string;
  title: string;
  repeats: boolean;
  over: boolean;
}

export interface OfferedEvent extends PreviewedEvent {
  isNew: boolean;
  cancelled: boolean;
  location: string;
  description: string;
  /** The words of its single dates, where they differ. */
  otherWords: string[];
  /** Some of its words were too long to keep whole. */
  cut: boolean;
  mayHoldPasscode: boolean;
  /** The choice to begin with. */
  choice: Choice;
  /** Whether that was an editor's choice in an earlier import. */
  chosenBefore: boolean;
}

export interface ImportPreview extends Pick<ImportReport, "unchanged" | "skipped"> {
  seen: string;
  events: OfferedEvent[];
  /** On the site from this calendar, and no longer in it. */
  left: PreviewedEvent[];
}

export type ImportAnswer = ImportReport | { preview: ImportPreview };

/** A followed calendar, without its address. */
export interface Followed extends Pick<FollowedCalendar, "id" | "name" | "publishesNew" | "readAt"> {
  /** How many events wait for an editor. */
  waiting: number;
  /** Why the last try to read it failed. */
  problem: { key: MessageKey; values?: MessageValues } | null;
}
