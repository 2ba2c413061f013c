import { z } from "zod";
import type { Bilingual, Lang } from "@/lib/common/language";
import { countNotes, MOST_NOTES } from "@/lib/common/markdown/note-count";
import { parseUrl } from "@/lib/common/url";
import { parseYouTube } from "@/lib/common/youtube";
import { problem } from "./problems";
import type { MessageKey } from "./translator";

// zod would otherwise try `eval`, which the content security policy forbids.
z.config({ jitless: true });

export const LIMITS = { name: 100, email: 255, link: 2000 };

/** Invisible marks that come along with a paste. Not the joiners, which some scripts and emoji need. */
const PASTED_MARKS = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Trimmed text with plain line ends and no control characters, of at most `limit` characters. */
export function text(limit: number, required?: MessageKey): z.ZodString {
  const schema = z
    .string({ error: ({ input }) => (required && input === undefined ? problem(required) : undefined) })
    .overwrite((typed) =>
      typed
        .replace(/\r\n?|[\v\f]/g, "\n")
        .replace(/(?![\n\t])\p{Cc}/gu, "")
        .trim(),
    )
    .refine((typed) => [...typed].length <= limit, problem("validation.tooLong", { limit }));
  if (!required) return schema;
  return schema.refine((typed) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(typed), problem(required));
}

/** Letters of any script with their marks, spaces, and the signs in "O’Ejemplo", "Ana & Luis" and "Roberto “Beto”". */
export function personName(required?: MessageKey): z.ZodString {
  return text(LIMITS.name, required)
    .overwrite((typed) => typed.replace(PASTED_MARKS, "").replace(/\t/g, " ").trim())
    .regex(
      /^(?:(?=.*\p{L})[\p{L}\p{M}\p{Zs}.,'’‘`´·・\u200c\u200d\p{Pd}&+/()"“”„«»]+)?$/u,
      problem("validation.name"),
    );
}

// Nothing that could part one address into two, or end a mail header.
const ADDRESS = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~.-]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

/** The address alone, as it is pasted from a chat, a link or a mail program, or typed on a phone. */
function bareAddress(typed: string): string {
  const visible = typed.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible
    .trim()
    .replace(/[.,;]$/, "")
    .replace(/^[^<>@\n]*<([^<>]*)>$/, "$1")
    .replace(/^mailto:/i, "")
    .replace(/’/g, "'")
    .toLowerCase();
}

export function optionalEmailAddress(required?: MessageKey): z.ZodString {
  const isAddress = (typed: string): boolean => ADDRESS.test(typed) && !/^\.|\.\.|\.@/.test(typed);
  return text(LIMITS.email, required)
    .overwrite(bareAddress)
    .refine((typed) => (!typed && !required) || isAddress(typed), problem("validation.email"));
}

export function emailAddress(required: MessageKey = "validation.email"): z.ZodString {
  return optionalEmailAddress(required);
}

function withScheme(typed: string): string {
  return !typed || /^[a-z][a-z+-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
}

function isWebAddress(typed: string): boolean {
  return /^https?:\/\/[^\s@/]+(?:[/?#]\S*)?$/i.test(typed) && parseUrl(typed) !== null;
}

/** An http or https address, or nothing unless `required`. One typed without its scheme gets https. */
export function webLink(required?: MessageKey): z.ZodString {
  return text(LIMITS.link, required)
    .overwrite(withScheme)
    .refine((typed) => !typed || isWebAddress(typed), problem("validation.link"));
}

/** A path of this site. Browsers read a second slash, or a backslash, as the start of another site's name. */
export const SITE_PATH = /^\/(?!\/)[^\s\\]*$/;

/** A `webLink`, or a path of this site such as a document's. */
export function webOrSiteLink(): z.ZodString {
  return text(LIMITS.link)
    .overwrite((typed) => (SITE_PATH.test(typed) ? typed : withScheme(typed)))
    .refine((typed) => !typed || SITE_PATH.test(typed) || isWebAddress(typed), problem("validation.link"));
}

/** A YouTube link, or nothing unless `required`. */
export function videoLink(required?: MessageKey): z.ZodString {
  return text(LIMITS.link, required).refine(
    (typed) => !typed || parseYouTube(typed),
    problem("validation.video"),
  );
}

/** A number, or one as it is typed, such as "1,200". Empty is zero. */
export function wholeNumber(): z.ZodType<number, string | number> {
  const invalid = problem("validation.wholeNumber");
  return z
    .union([z.string(), z.number()])
    .transform((typed) => String(typed).trim())
    .pipe(z.string().regex(/^(\d{0,9}|\d{1,3}([,. ]\d{3}){1,2})$/, invalid))
    .transform((typed) => Number(typed.replace(/\D/g, "")));
}

/** A real day, as YYYY-MM-DD. */
export function calendarDay(): z.ZodISODate {
  return z.iso.date(problem("validation.day")).regex(/^(19|2\d)/, problem("validation.day"));
}

export function dayOrNone(): z.ZodUnion<readonly [z.ZodLiteral<"">, z.ZodISODate]> {
  return z.union([z.literal(""), calendarDay()], problem("validation.day"));
}

/** The shape of a row's id. Whether the row exists is the command's question. */
export function rowId(): z.ZodString {
  return z.string().min(1).max(64);
}

/** A request that names one row. */
export const byId = z.object({ id: rowId() });

export const LIST_SEARCH_LIMIT = 100;

/** Asks for a page of one of the family's lists. `from` is one of its `Turns`. */
export const listRequest = z.object({
  from: text(64).optional(),
  search: text(LIST_SEARCH_LIMIT).optional(),
});

/** The body that a mailed link's button posts. */
export const linkKey = z.object({ key: z.string().min(1).max(200) });

export function prose(): z.ZodString {
  return text(50_000).refine(
    (typed) => countNotes(typed) <= MOST_NOTES,
    problem("validation.tooManyNotes", { limit: MOST_NOTES }),
  );
}

export function line(limit = 300): z.ZodString {
  return text(limit).overwrite((typed) => typed.replace(/\s+/g, " "));
}

/** The version that an edit started from. 0 for something never saved. */
export const baseVersion = z.number().int().min(0).max(1e9);

const fieldValue = z.union([z.string(), z.boolean()]);

/** What was chosen for the fields that someone else changed too. */
export const choices = z
  .array(z.object({ field: z.string(), seen: fieldValue, keep: z.enum(["mine", "theirs"]) }))
  .max(500)
  .optional();

/** What a form adds when it edits something that has no versions. `base` is the values that it was opened with. */
export const merging = { base: z.record(z.string(), z.unknown()).optional(), choices };

/** The language to flag as out of date, or "unchanged" to leave the flag as it is. Without it the change decides. */
export const flag = z.enum(["en", "es", "unchanged"]).optional();

/** The same for a record with versions. Without `version`, the save stands as it is. */
export const versioned = { id: rowId().optional(), version: baseVersion.optional(), choices, flag };

/** Either language will do for each of the `required` texts. What is missing is asked for in the one given. */
export function inEitherLanguage<Name extends string>(
  asked: Lang,
  required: Record<Name, MessageKey>,
): (values: Record<Name, Bilingual>, context: z.RefinementCtx) => void {
  return (values, context) => {
    for (const [name, key] of Object.entries(required) as [Name, MessageKey][]) {
      if (values[name].en || values[name].es) continue;
      context.addIssue({ code: "custom", path: [name, asked], message: problem(key) });
    }
  };
}
