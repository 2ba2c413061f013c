import type { Lang } from "@/lib/common/language";
import { submitPost } from "@/lib/features/moderation/submit";
import type { SupportSubmission } from "./schema";

/** Stores a message for review and returns its id. */
export function postMessage(
  { anon, email, message, ...author }: SupportSubmission,
  language: Lang,
  kind: "support" | "memory" = "support",
): Promise<string> {
  const { firstName, lastName } = anon ? { firstName: "", lastName: "" } : author;
  return submitPost({ kind, firstName, lastName, anonymous: anon, email, message, language });
}
