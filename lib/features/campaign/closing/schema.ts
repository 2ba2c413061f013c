import { z } from "zod";
import type { Lang } from "@/lib/common/language";
import { inEitherLanguage, merging, prose } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

/** The id of its one record. */
export const THE_CLOSING = "closing";
/** The id of the one mailing of thanks. */
export const THE_THANKS = "thanks";

export const OUTCOMES = ["won", "ended"] as const;

const words = prose()
  .overwrite((typed) => (/[^\s\p{Default_Ignorable_Code_Point}]/u.test(typed) ? typed : ""))
  .default("");

const closingFields = z.object({
  outcome: z.enum(OUTCOMES, problem("closing.problems.outcome")),
  text: z.object({ en: words, es: words }).prefault({}),
  ...merging,
});
export type EditedClosing = z.output<typeof closingFields>;
export type ClosingValues = Pick<EditedClosing, "outcome" | "text">;

export function closingFormIn(asked: Lang): typeof closingFields {
  return closingFields.superRefine(inEitherLanguage(asked, { text: "closing.problems.text" }));
}

/** A preview needs no words yet. */
export const closingRequest = closingFields.extend({ preview: z.boolean().default(false) });

export interface Preview {
  /** All that closing would change, and what it would leave that may still ask, in sentences. */
  changes: string[];
  /** The signatures that count. */
  total: number;
  /** Those that wait for their signer's link, or for a moderator. */
  waiting: number;
  /** Those that are collecting. */
  devices: number;
  /** Those that are still going out. */
  mailings: number;
  /** Those who could be thanked. */
  subscribers: number;
}
