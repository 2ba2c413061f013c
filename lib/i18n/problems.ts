import type { core } from "zod";
import type { MessageKey, MessageValues, Translator } from "./translator";

/** A zod message that stands for a text in the catalog, so that one schema serves both languages. */
export function problem(key: MessageKey, values: MessageValues = {}): string {
  return JSON.stringify([key, values]);
}

/** The error map for checks that name no problem of their own. */
export function generalProblem({ code, path }: core.$ZodRawIssue): string {
  if (!path?.length) return problem("errors.notAnObject");
  const field = path.join(".");
  return problem(code === "invalid_type" ? "validation.wrongType" : "validation.notAllowed", { field });
}

export function explain(message: string, t: Translator): string {
  const [key, values] = JSON.parse(message) as [MessageKey, MessageValues];
  return t(key, values);
}
