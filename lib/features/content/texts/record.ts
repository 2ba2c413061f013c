import type { Bilingual } from "@/lib/common/language";
import { staleAfter } from "@/lib/common/translation";
import type { TextKey } from "@/lib/features/content/site/schema";
import type { RouteName } from "@/lib/i18n/routes";
import type { Text } from "@/lib/server/generated/client";
import { RecordKind } from "@/lib/services/records/kind";
import { isTranslated } from "./schema";

/** The texts that are on one page only. */
const SHOWN_ON: Partial<Record<string, RouteName>> = {
  biography: "about",
  obituary: "memories",
  petition: "petition",
  timelineToday: "timeline",
  supportIntro: "support",
  pressFacts: "press",
  pressContact: "press",
  lawyer: "contact",
} satisfies Partial<Record<TextKey, RouteName>>;

export const texts = new RecordKind<Text, Bilingual>({
  kind: "text",
  table: "Text",
  key: "key",
  lock: "content",
  fields: ["en", "es"],
  blank: { en: "", es: "" },
  publicWhile: (isOn, { key }) => isOn(SHOWN_ON[key] ?? "home"),
  write: (words, before, key) => ({
    stale: before && isTranslated(key as TextKey) ? staleAfter(before, words, before.stale) : null,
  }),
  // A language that is still word for word the sample is not the family's, and must not outlive it.
  overSample: ({ en, es }, sample) => ({ en: en === sample.en ? "" : en, es: es === sample.es ? "" : es }),
});
