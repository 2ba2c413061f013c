import { z } from "zod";
import type { Bilingual } from "@/lib/common/language";
import { SOCIAL_LINKS, type TextKey } from "@/lib/features/content/site/schema";
import { calendarDay, dayOrNone, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import { PART_NAMES, SECTIONS } from "@/lib/i18n/routes";

export const STEPS = ["name", "dates", "portrait", "links", "story", "demand"] as const;
export type Step = (typeof STEPS)[number];

/** A site cannot be published with the sample's name or date of death. */
export const REQUIRED_STEPS: Step[] = ["name", "dates"];

export const STEP_TEXTS = {
  name: ["name", "tagline"],
  links: ["hashtag", "donateUrl", ...SOCIAL_LINKS],
  story: ["howTheyDied", "shortBiography", "biography"],
  demand: ["petition"],
} satisfies Partial<Record<Step, TextKey[]>>;

function isTimeZone(timeZone: string): boolean {
  try {
    return /^[A-Z]/.test(new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const datesForm = z
  .object({
    birthDate: dayOrNone(),
    deathDate: calendarDay(),
    deathTime: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, problem("setup.dates.badTime")),
    timeZone: z.string().refine(isTimeZone, problem("setup.dates.badZone")),
    /** Left out, each stays as it is. */
    markBirthday: z.boolean().optional(),
    markAnniversary: z.boolean().optional(),
  })
  .refine(({ birthDate, markBirthday }) => birthDate || !markBirthday, {
    path: ["birthDate"],
    error: problem("setup.dates.noBirthday"),
  })
  .refine(({ birthDate, deathDate }) => !deathDate || birthDate <= deathDate, {
    path: ["birthDate"],
    error: problem("setup.dates.bornLater"),
  });
export type Dates = z.output<typeof datesForm>;

export const picturesForm = z.object({ portrait: text(100), sharePicture: text(100) });
export type SitePictures = z.output<typeof picturesForm>;

const switchName = z.enum([...SECTIONS, ...PART_NAMES]);
export type Switch = z.output<typeof switchName>;

/** What a site that is only a memorial leaves out. */
export const CAMPAIGN: Switch[] = [
  "petition",
  "media",
  "timeline",
  "volunteer",
  "standouts",
  "officials",
  "press",
];

export const sectionSwitch = z.object({ section: switchName, on: z.boolean() });

const switchNames = z.array(switchName).default([]);
export const sectionsChange = z.object({ show: switchNames, hide: switchNames });

export const trialsDecision = z.object({ voided: z.boolean() });

/** What publishing would delete, close or void. */
export interface Losses {
  texts: TextKey[];
  pages: Bilingual[];
  entries: number;
  photos: number;
  documents: number;
  /** The family's own records that show one of the sample's files. A text's `id` is its key. */
  uses: { kind: string; id: string; title: Bilingual }[];
  /** Signing is switched on, and the family has written no statement. */
  petitionCloses: boolean;
  trials: number;
}

export const publication = z.object({ publish: z.literal(true) });
