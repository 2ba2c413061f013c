import { z } from "zod";
import { oneLine, wordsOf } from "@/lib/common/text";
import { LANGUAGES } from "@/lib/common/language";
import { emailAddress, LIMITS, personName, rowId, text, webLink, wholeNumber } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import type { MessageKey } from "@/lib/i18n/translator";
import type { Signature } from "@/lib/server/generated/client";

export const signatureForm = z.object({
  firstName: personName("contact.form.firstNameRequired"),
  lastName: personName("contact.form.lastNameRequired"),
  email: emailAddress("contact.form.emailRequired"),
  // It goes to officials, so it cannot hold a link, nor an address that a browser filled in.
  city: text(LIMITS.name, "petition.form.cityRequired")
    .overwrite(oneLine)
    .refine((typed) => !/@|:\/\/|www\./i.test(typed), problem("petition.form.cityRequired")),
  zip: text(12)
    .overwrite((typed) => typed.replace(/\p{Default_Ignorable_Code_Point}/gu, ""))
    .regex(/^[a-z\d -]*$/i, problem("petition.form.zipInvalid"))
    .default(""),
  showName: z.boolean().default(false),
  subscribe: z.boolean().optional(),
});

/** `wording` is the id of the statement that the page showed. */
export const signatureRequest = signatureForm.extend({ wording: rowId().optional() });
export type SignatureRequest = z.output<typeof signatureRequest>;

export interface Signer {
  name: string;
  city: string;
}

/** The name of another site, as visitors read it. */
export const sourceName = (required?: MessageKey): z.ZodString => text(60, required).overwrite(oneLine);

/** The same for "Change.org" and "change org". */
export const sourceKey = (label: string): string => wordsOf(label).join("");

export const typedTotalForm = z.object({
  label: sourceName("petition.typed.labelRequired").regex(
    /[\p{L}\p{N}]/u,
    problem("petition.typed.labelRequired"),
  ),
  count: wholeNumber().refine((count) => count > 0, problem("petition.typed.countRequired")),
  link: webLink().default(""),
});
export type TypedTotal = z.output<typeof typedTotalForm>;

export const typedTotalId = z.object({ id: z.string().max(2000) });

/** The signatures from one other site. Its label is empty if the import named none. */
export interface Elsewhere extends TypedTotal {
  /** Of `count`, those whose names are here. */
  imported: number;
}

/** How a signature came to count, best proven first. */
export const WAYS = ["byMail", "byModerator", "inPerson", "onPaper", "imported", "unconfirmed"] as const;
export type Way = (typeof WAYS)[number];

export function wayOf(row: Pick<Signature, "origin" | "onPaper" | "unproven" | "postId">): Way {
  if (row.origin === "online") return row.unproven ? "unconfirmed" : row.postId ? "byModerator" : "byMail";
  return row.origin === "inPerson" && row.onPaper ? "onPaper" : row.origin;
}

/** A figure's parts, in the order of `WAYS`, without those that are zero. */
export type Split = { way: Way; count: number }[];

export interface Tally {
  /** Those who signed this site's statement, online or in person. */
  count: number;
  inPerson: number;
  elsewhere: Elsewhere[];
  /** `count` and all from elsewhere: the number to show. */
  total: number;
  /** Signers whose mail has not gone. */
  waiting: number;
  /** Always above `total`. */
  goal: number;
  /** On sheets, and not typed in. */
  paperCount: number;
}

export const SEARCH_LIMIT = 100;
export const PAGE_SIZE = 15;
export const VIEWS = ["counted", "voided"] as const;

const serial = z.int32().min(0);
const search = text(SEARCH_LIMIT);

/** The admin page's query string. Whatever makes no sense in it is left out. */
export const listAddress = z.object({
  view: z.enum(VIEWS).catch("counted"),
  search: search.catch(""),
  before: z.coerce.number().pipe(serial).optional().catch(undefined),
});
export type ListAddress = z.output<typeof listAddress>;

export interface ListedSignature
  extends Signer, Pick<Signature, "id" | "email" | "zip" | "showName" | "unproven" | "origin" | "createdAt"> {
  /** Its import's. */
  source?: string;
  /** Voided only because it was made after the closing. */
  late: boolean;
}

export interface SignatureList {
  signatures: ListedSignature[];
  /** How many match, on all pages. */
  total: number;
  /** The `before` of the next page, if there is one. */
  next?: number;
  /** The newest match. Sent back with a change to all of them, it spares whoever signed since. */
  upTo: number;
}

export const voidRequest = z.object({
  voided: z.boolean(),
  /** Some signatures, or all that match a search. */
  signatures: z.union([z.array(rowId()).max(500), z.object({ search, upTo: serial })]),
});
export type VoidRequest = z.output<typeof voidRequest>;

export const eraseRequest = z.object({ signatures: z.array(rowId()).max(500) });

export const MOST_TWINS = 12;

/** One of some signatures that may be the same person's. */
export interface Twin extends Signer, Pick<Signature, "id" | "email" | "zip" | "createdAt" | "voided"> {
  way: Way;
  /** Its import's, or empty. */
  source: string;
}

export interface SettledTwins {
  settledAt: Date;
  /** If so, only the first counts. */
  same: boolean;
  signatures: Twin[];
}

export interface TwinList {
  /** How many questions there are. `open` has the first of them. */
  count: number;
  open: Twin[][];
  settled: SettledTwins[];
  /** The `settledBefore` of earlier answers, if there are any. */
  next?: string;
}

const moment = z.iso.datetime().refine((typed) => typed >= "2000");

export const twinsAddress = z.object({ settledBefore: moment.optional().catch(undefined) });
export const twinsAnswer = z.object({
  signatures: z.array(rowId()).min(2).max(MOST_TWINS),
  same: z.boolean(),
});
export type TwinsAnswer = z.output<typeof twinsAnswer>;
export const twinsUndo = z.object({ settledAt: moment });

/** Without `undo` it counts those who wait. `undo` is the `countedAt` of the last counting, or true for whichever that is. */
export const countingRequest = z.object({ undo: z.union([z.iso.datetime(), z.boolean()]).default(false) });

export interface Counting {
  at: Date;
  /** Of those counted then, how many have not confirmed since. */
  count: number;
}

/** A goal of zero is none. */
export const numbersForm = z.object({ goal: wholeNumber(), paperCount: wholeNumber() });
export type Numbers = z.output<typeof numbersForm>;

export const exportRequest = z.object({ lang: z.enum(LANGUAGES).optional() });
