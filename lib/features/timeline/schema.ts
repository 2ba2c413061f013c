import type { Localized } from "@/lib/common/language";

export interface ShownTimelineEntry {
  id: string;
  day: string;
  title: Localized;
  body: Localized;
  videoUrl: string;
  sourceUrl: string;
}
