import { zodResolver } from "@hookform/resolvers/zod";
import type { FieldValues, Resolver } from "react-hook-form";
import type { z } from "zod";
import type { Lang } from "@/lib/common/language";
import { loadMessages } from "@/lib/i18n/load-messages";
import { explain, generalProblem } from "@/lib/i18n/problems";
import { type Translator, translatorOf } from "@/lib/i18n/translator";

function wordErrors(errors: object, t: Translator): void {
  if ("message" in errors && typeof errors.message === "string") errors.message = explain(errors.message, t);
  else for (const inner of Object.values(errors) as object[]) wordErrors(inner, t);
}

/** Checks a form with the schema that the server uses, and words its problems. */
export async function resolverFor<Input extends FieldValues, Output>(
  schema: z.ZodType<Output, Input>,
  lang: Lang,
): Promise<Resolver<Input, unknown, Output>> {
  const t = translatorOf(lang, await loadMessages(lang));
  const resolve = zodResolver(schema, { error: generalProblem });
  return async (...parameters) => {
    const result = await resolve(...parameters);
    wordErrors(result.errors, t);
    return result;
  };
}
