import { z } from "zod";
import { oneLine } from "@/lib/common/text";
import { LANGUAGES } from "@/lib/common/language";
import { emailAddress, LIMITS, personName, rowId, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

export const signatureForm = z.object({
  firstName: personName("contact.form.firstNameRequired"),
  lastName: personName("contact.form.lastNameRequired"),
  email: emailAddress("contact.form.emailRequired"),
  // It may be shown without review, so it cannot hold a link, nor an address that a browser filled in.
  city: text(LIMITS.name, "petition.form.cityRequired")
    .overwrite(oneLine)
    .refine((typed) => !/@|:\/\/|www\./i.test(typed), problem("petition.form.cityRequired")),
  zip: text(12)
    .regex(/^[a-z\d -]*$/i, problem("petition.form.zipInvalid"))
    .default(""),
  showName: z.boolean().default(false),
});

/** `wording` is the id of the statement that the page showed. */
export const signatureRequest = signatureForm.extend({ wording: rowId().optional() });
export type SignatureRequest = z.output<typeof signatureRequest>;

export interface Signer {
  name: string;
  city: string;
}

export interface Tally {
  count: number;
  /** Always above `count`. */
  goal: number;
  paperCount: number;
}

export const SEARCH_LIMIT = 100;
export const PAGE_SIZE = 50;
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

export interface ListedSignature extends Signer {
  id: string;
  email: string;
  zip: string;
  showName: boolean;
  createdAt: Date;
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

/** A number, or one as it is typed, such as "1,200". Empty is zero. */
function wholeNumber(): z.ZodType<number, string | number> {
  const invalid = problem("petition.admin.wholeNumber");
  return z
    .union([z.string(), z.number()])
    .transform((typed) => String(typed).trim())
    .pipe(z.string().regex(/^(\d{0,9}|\d{1,3}([,. ]\d{3}){1,2})$/, invalid))
    .transform((typed) => Number(typed.replace(/\D/g, "")));
}

/** A goal of zero is none. */
export const numbersForm = z.object({ goal: wholeNumber(), paperCount: wholeNumber() });
export type Numbers = z.output<typeof numbersForm>;

export const exportRequest = z.object({ lang: z.enum(LANGUAGES).optional() });
