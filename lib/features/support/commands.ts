import type { Lang } from "@/lib/common/language";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import type { ReviewStatus, SupportSubmission } from "./schema";

/** Stores a message for review and returns its id. */
export async function postMessage(
  { anon, email, message, ...author }: SupportSubmission,
  language: Lang,
): Promise<string> {
  const id = newId();
  const { firstName, lastName } = anon ? { firstName: "", lastName: "" } : author;
  await db().supportMessage.createMany({
    data: { id, firstName, lastName, anonymous: anon, email, message, language },
  });
  return id;
}

export async function moderateMessage(id: string, status: ReviewStatus): Promise<void> {
  const { count } = await db().supportMessage.updateMany({ where: { id }, data: { status } });
  if (count === 0) throw new Refusal(404, "support.noSuchMessage", { field: "message_id" });
}
