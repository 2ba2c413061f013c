import { z } from "zod";
import { type Lang, LANGUAGES } from "@/lib/common/language";
import { problem } from "@/lib/i18n/problems";
import type { Messages } from "@/lib/i18n/translator";

export const LONGEST_SEARCH = 200;
export const PAGE_SIZE = 20;
export const LAST_PAGE = 10;

export const searchRequest = z.object({
  q: z
    .string()
    .max(LONGEST_SEARCH, problem("search.tooLong", { limit: LONGEST_SEARCH }))
    .default(""),
  lang: z.enum(LANGUAGES).optional(),
  page: z.coerce.number().int().min(1).max(LAST_PAGE).default(1),
});

/** Where a found word starts and ends in a text. */
export type Mark = [start: number, end: number];

export interface Result {
  kind: keyof Messages["search"]["kinds"];
  /** A path of this site. */
  url: string;
  title: string;
  /** The words in their context, as plain text. */
  excerpt: string;
  marks: Record<"title" | "excerpt", Mark[]>;
  /** The reader's, unless only the other language has the words. */
  lang: Lang;
  /** YYYY-MM-DD, or empty. */
  day: string;
}
