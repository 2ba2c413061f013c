import { z } from "zod";
import { type Bilingual, type Lang, LANGUAGES } from "@/lib/common/language";
import type { Choice } from "@/lib/common/merge";
import type { Flag } from "@/lib/common/translation";
import { TEXT_KINDS, type TextKey, type TextKind } from "@/lib/features/content/site/schema";
import { baseVersion, choices, flag, LIMITS, line, prose, text, webLink } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";
import { SECTIONS } from "@/lib/i18n/routes";
import { withProfileAddress } from "./profiles";

export const TEXT_KEYS = [
  ...Object.keys(TEXT_KINDS),
  ...["home", ...SECTIONS].map((page) => `description.${page}`),
] as TextKey[];

export function textKind(key: TextKey): TextKind {
  return key in TEXT_KINDS ? TEXT_KINDS[key as keyof typeof TEXT_KINDS] : "line";
}

/** Names and links are usually the same in both languages, so one alone is no missing translation. */
export function isTranslated(key: TextKey): boolean {
  return ["line", "prose", "plain"].includes(textKind(key));
}

/** A text's id in the address of its editor. */
export function textId(key: TextKey): string {
  return key.toLowerCase().replace(".", "-");
}

export interface EditedText extends Bilingual {
  key: TextKey;
  version?: number;
  flag?: Flag;
}

/** A text as the editor opens it. While it is the sample it opens empty, so no fiction is kept by mistake. */
export interface StoredText extends EditedText {
  version: number;
  stale: Lang | null;
  sample: Bilingual | null;
}

const RULES: Record<TextKind, z.ZodString> = {
  name: line(LIMITS.name),
  line: line(),
  prose: prose(),
  plain: text(5000),
  link: webLink(),
  hashtag: line(50)
    .overwrite((typed) => typed.replace(/^#*(?=.)/, "#").replaceAll(" ", ""))
    .regex(/^(#[\p{L}\p{M}\p{N}_]+)?$/u, problem("editor.badHashtag")),
};

const OWN_RULES: Partial<Record<TextKey, z.ZodString>> = {
  // It shares a phone's first screen with the name, the button and an alert.
  howTheyDied: line(160),
  signalUrl: webLink().regex(/^(https:\/\/signal\.me\/\S+)?$/, problem("editor.badSignal")),
};

const editedText = z
  .object({ key: z.enum(TEXT_KEYS), en: z.string(), es: z.string(), version: baseVersion.optional(), flag })
  .transform((edited, context): EditedText => {
    const [en = "", es = ""] = (["en", "es"] as const).map((lang) => {
      const { data, error } = (OWN_RULES[edited.key] ?? RULES[textKind(edited.key)]).safeParse(
        withProfileAddress(edited.key, edited[lang]),
      );
      const message = error?.issues[0]?.message;
      if (message) context.addIssue({ code: "custom", path: [lang], message });
      return data;
    });
    return { ...edited, en, es };
  });

interface EditedTexts {
  texts: EditedText[];
  choices?: Choice[];
}

/** A missing name is one problem, so it is reported once: at the field of the language that was `asked` for. */
export function textsFormIn(asked: Lang): z.ZodType<EditedTexts, EditedTexts> {
  const named = editedText.refine(({ key, en, es }) => key !== "name" || en || es, {
    path: [asked],
    error: problem("editor.nameRequired"),
  });
  return z.object({ texts: z.array(named).min(1).max(50), choices });
}

export const textsForm = textsFormIn("en");

export const textConfirmation = z.object({ key: z.enum(TEXT_KEYS), version: baseVersion });

export const embedsRequest = z.object({ text: z.string(), lang: z.enum(LANGUAGES) });

export const usesRequest = z.object({ id: z.string().min(12).max(64) });
