import { z } from "zod";
import { LIMITS, text, webLink } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

/** `pictures` are those of news links and events. `settings` are the video and the time of death. */
export const KINDS = ["messages", "links", "events", "slides", "pictures", "settings"] as const;
export type Kind = (typeof KINDS)[number];
type Counts = Record<Kind, number>;

export function countKinds(things: { kind: string }[]): Counts {
  return Object.fromEntries(
    KINDS.map((kind) => [kind, things.filter((thing) => thing.kind === kind).length]),
  ) as Counts;
}

/** The address stays as it was typed, since one without a scheme is tried both ways. */
export const siteForm = z.object({
  url: text(LIMITS.link, "validation.link").refine(
    (typed) => webLink().safeParse(typed).success,
    problem("validation.link"),
  ),
});

export const undoRequest = z.object({ preview: z.boolean().default(false) });
export const importRequest = siteForm.extend(undoRequest.shape);

export interface Report {
  /** What came or went in the whole run, or in a preview what would. */
  counts: Counts;
  /** What could not come, or in an undo what stays. */
  problems: string[];
}

export interface ImportReport extends Report {
  done: boolean;
  /** How many things the following calls still have to bring. */
  left: number;
  /** In a preview, a few of the new things. */
  examples: { kind: Kind; label: string }[];
  /** What the former site has changed in messages that came earlier, and what follows from it here. */
  changes: string[];
  /** Messages that stay public here though its list lacks them. */
  unlisted: string[];
  notes: string[];
}
