import { randomBytes } from "node:crypto";
import type { TestSite } from "./site";

export const SUPPORT = "/api/messages/support";

export const unique = (prefix: string) => `${prefix}${randomBytes(5).toString("hex")}`;

export function submission(changes: object = {}) {
  return {
    firstName: "Ana",
    lastName: "Prueba",
    email: "ana@example.org",
    anon: false,
    message: unique("Con ustedes "),
    ...changes,
  };
}

export async function moderate(site: TestSite, message_id: string, status: "A" | "R") {
  await (await site.as("moderator")).ok("/api/admin/post_moderation", { message_id, status });
}

/** Posts as a new visitor, moderates if a status is given, and returns the id. */
export async function post(site: TestSite, changes: object = {}, status?: "A" | "R"): Promise<string> {
  const { message_id } = await site.visitor().ok(SUPPORT, submission(changes));
  if (status) await moderate(site, message_id, status);
  return message_id;
}
