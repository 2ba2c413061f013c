import { z } from "zod";
import { type Bilingual, LANGUAGES, type Localized } from "@/lib/common/language";
import { oneLine } from "@/lib/common/text";
import { signatureForm } from "@/lib/features/campaign/petition/schema";
import { calendarDay, linkKey, optionalEmailAddress, rowId, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import type { Collector } from "@/lib/server/generated/client";

export const KEY_DAYS = 30;

export const startForm = z.object({ label: text(60).overwrite(oneLine).default("") });
/** `replaces` is the key that the device held until now. */
export const startRequest = startForm.extend({ replaces: linkKey.shape.key.optional() });
export const stopRequest = z.object({ id: rowId(), voidSignatures: z.boolean().default(false) });

/** There is no `showName`: nothing proves who typed a name, so the site never shows it. */
const fields = signatureForm
  .pick({ firstName: true, lastName: true, city: true, zip: true })
  .extend({ email: optionalEmailAddress().default(""), subscribe: z.boolean().default(false) });

export const collectForm = fields.refine(({ email, subscribe }) => email || !subscribe, {
  path: ["email"],
  message: problem("collecting.problems.emailToInform"),
});
export type CollectForm = z.output<typeof collectForm>;

const collected = fields.extend({
  /** Made by the device, and the same in every try. */
  id: z.string().min(16).max(64),
  /** The id of the statement that the person saw. */
  wording: rowId(),
  language: z.enum(LANGUAGES).default("en"),
  /** By the device's clock. */
  signedAt: z.number().optional(),
  /** By the same clock, so that the site can tell how far out it is. */
  sentAt: z.number().optional(),
  /** The day that a sheet was signed, if it is typed after the campaign has closed. */
  signedOn: calendarDay().optional(),
  /** Typed from a sheet. */
  onPaper: z.boolean().optional(),
});
export type CollectedSignature = z.output<typeof collected>;

export const collectRequest = collected.extend(linkKey.shape);

/** What a sheet prints of its wording's id, and what whoever types it in chooses by. */
export const versionOf = (wordingId: string): string => wordingId.slice(0, 6).toUpperCase();

/** What the collecting page needs in both languages, since it may never reach the site again. */
export interface Petition {
  name: Bilingual;
  /** Null while nothing can be added. */
  statement: { id: string; text: Bilingual<Localized> } | null;
  /** The day that the campaign closed. From then on only sheets can be typed in. */
  closedOn?: string;
  /** The ids of earlier wordings, which a sheet may have been printed with. Latest first. */
  earlier: string[];
  /** Whether "Keep me informed" is offered. */
  informs: boolean;
}

export interface ListedCollector extends Pick<Collector, "id" | "label" | "createdAt" | "expiresAt"> {
  username: string;
  active: boolean;
  received: number;
  /** Whether any of them is still counted as signed in person. */
  standing: boolean;
}
