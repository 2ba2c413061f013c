import { z } from "zod";
import { apiPath } from "@/lib/common/endpoints";
import { type Bilingual, type Lang, LANGUAGES, type Localized } from "@/lib/common/language";
import type { ShownPicture } from "@/lib/common/pictures";
import type { TranslationNeed } from "@/lib/common/translation";
import { group, type ListedMailing } from "@/lib/features/audience/mailings/schema";
import { baseVersion, byId, dayOrNone, line, prose, rowId, text, versioned } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import type { Update } from "@/lib/server/generated/client";
import { alertEnd } from "./alert/schema";

/** Whatever is left out stays as it is. A new one is of today. */
export const updateForm = z.object({
  ...versioned,
  day: dayOrNone().optional(),
  title: z.object({ en: line(), es: line() }).partial().optional(),
  body: z.object({ en: prose(), es: prose() }).partial().optional(),
  picture: z.union([text(100), z.null().transform(() => "")]).optional(),
  published: z.boolean().optional(),
  /** Makes it the alert until then. */
  alertUntil: alertEnd.optional(),
});
export type EditedUpdate = z.output<typeof updateForm>;

/** Of a post that waited on a phone: whose it is, and a key for each time that it was written, newest first. */
const queued = z.object({ account: rowId(), keys: z.array(z.string().min(16).max(64)).min(1).max(100) });
export type Queued = z.output<typeof queued>;

export const updateRequest = updateForm.extend({ queued: queued.optional() });

export function hasWords(body: Partial<Bilingual> = {}): boolean {
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(Object.values(body).join(""));
}

export function updateFormIn(asked: Lang): typeof updateForm {
  return updateForm.refine(({ body, picture }) => picture || hasWords(body), {
    error: problem("updates.required"),
    path: ["body", asked],
  });
}

export interface UpdateValues extends Pick<Update, "day" | "picture" | "published"> {
  title: Bilingual;
  body: Bilingual;
}

export type StoredUpdate = UpdateValues & Pick<Update, "id" | "version" | "stale" | "savedAt" | "mailedAt">;

export interface ShownUpdate extends Pick<Update, "id" | "day" | "savedAt"> {
  /** An `untitled` one's is made from its text. */
  title: Localized;
  untitled?: boolean;
  /** Its own photo, or else the first in its text. */
  cover?: ShownPicture;
  /** Markdown, with its photo. */
  body: Localized;
  /** The opening words, as plain text in the body's language. */
  summary: string;
}

/** A row of the family's list. One with no `update` was only mailed. */
export interface ListedPost extends Pick<ShownUpdate, "id" | "day" | "title" | "cover"> {
  update?: { published: boolean; need: TranslationNeed | null };
  mailing?: ListedMailing;
}

export interface UpdatePage<Item = ShownUpdate> {
  updates: Item[];
  /** The id that the next page comes before. */
  next?: string;
}

/** With a version, only that version is mailed. */
export const mailingRequest = byId.extend({ version: baseVersion.optional(), group: group.optional() });
export const updatesFeedRequest = z.object({ lang: z.enum(LANGUAGES).default("en") });

export function feedPath(lang: Lang): string {
  return apiPath("/api/updates/feed.xml", { lang });
}
