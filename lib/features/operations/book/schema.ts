import { z } from "zod";
import { LANGUAGES } from "@/lib/common/language";
import type { Site } from "@/lib/features/content/site/schema";
import { problem } from "@/lib/i18n/problems";

export const PARTS = ["life", "photos", "timeline", "memories", "messages"] as const;
export type BookPart = (typeof PARTS)[number];

/** What is switched off is printed only when it is asked for. Home always shows something of the life, and its slides. */
export function partsShown({ has }: Site): BookPart[] {
  const sections = {
    life: "home",
    photos: "home",
    timeline: "timeline",
    memories: "sharedMemories",
    messages: "support",
  } as const;
  return PARTS.filter((part) => has(sections[part]));
}

export const bookRequest = z.object({ lang: z.enum([...LANGUAGES, ""]).optional() });

/** Every book has its cover. A form names it, so that ticking nothing does not ask for everything. */
const part = z.enum(["cover", ...PARTS], problem("book.badPart", { parts: PARTS.join(", ") }));

/** From `parts=life,photos`, or the same repeated as a form sends it. */
export function chosenParts(query: URLSearchParams): readonly string[] {
  const named = query.getAll("parts").flatMap((list) => list.split(","));
  return named.map((parts) => z.object({ parts: part }).parse({ parts }).parts);
}
