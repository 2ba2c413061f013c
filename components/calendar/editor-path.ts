import type { Lang } from "@/lib/common/language";
import type { Occurrence } from "@/lib/common/occurrences";
import { pathTo } from "@/lib/i18n/routes";

/** Where an occurrence is edited: by itself if it is one of a series. */
export function editorPath({ id, eventId, repeats }: Occurrence, lang: Lang): string {
  return pathTo("adminEvent", lang, { id: eventId }) + (repeats ? `?occurrence=${id}` : "");
}
