import { z } from "zod";
import { LANGUAGES } from "@/lib/common/language";
import type { Site } from "@/lib/features/content/site/schema";
import { problem } from "@/lib/i18n/problems";

const PARTS = ["life", "photos", "timeline", "memories", "messages"] as const;
export type BookPart = (typeof PARTS)[number];

/** What is switched off is not public, and so is not printed. Home always tells something of the life. */
export function partsShown({ has }: Site): BookPart[] {
  const sections = {
    life: "home",
    photos: "gallery",
    timeline: "timeline",
    memories: "sharedMemories",
    messages: "support",
  } as const;
  return PARTS.filter((part) => has(sections[part]));
}

export const bookRequest = z.object({ lang: z.enum([...LANGUAGES, ""]).optional() });

/** Every book has its cover. A form names it, so that ticking nothing does not ask for everything. */
const part = z.enum(["cover", ...PARTS], problem("book.badPart", { parts: PARTS.join(", ") }));

/** From `parts=life,photos`, or the same repeated as a form sends it. Without any, all. */
export function chosenParts(query: URLSearchParams): readonly string[] {
  const named = query.getAll("parts").flatMap((list) => list.split(","));
  return named.length > 0 ? named.map((parts) => z.object({ parts: part }).parse({ parts }).parts) : PARTS;
}
