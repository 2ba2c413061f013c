import type { Lang } from "@/lib/common/language";
import type { FileChange, FileSeries } from "@/lib/services/icalendar/series";
import type { Change, Series } from "./series";

/** What a file last said about an event. */
export interface Imported {
  lang: Lang;
  series: FileSeries;
  /** The file has since marked it private, which is why it is deleted. */
  withdrawn?: boolean;
}

type FromFile = FileChange & Partial<FileSeries>;

/** What stands or falls together. */
const GROUPS = [
  ["start", "end", "zone", "rule", "lastDay"],
  ["location"],
  ["cancelled"],
  ["extra"],
  ["removed"],
] as const;

/** Takes from the file only what the file changed, so that the admins' work stays. */
function merge<T extends Change>(ours: T, before: FromFile, now: FromFile, lang: Lang): T {
  const merged = { ...ours } as Record<string, unknown>;
  for (const group of GROUPS) {
    if (group.some((name) => before[name] !== now[name])) for (const name of group) merged[name] = now[name];
  }
  for (const name of ["title", "description"] as const) {
    if (before[name] === now[name]) continue;
    const slots = lang === "en" ? [`${name}En`, `${name}Es`] : [`${name}Es`, `${name}En`];
    // An admin may have moved the file's words to the other language, to translate them.
    const slot = slots.find((one) => before[name] && merged[one] === before[name]) ?? slots[0];
    merged[slot as string] = now[name];
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)) as Change as T;
}

const BLANK = { titleEn: "", titleEs: "", descriptionEn: "", descriptionEs: "", picture: "", changes: {} };

/** An event after an import. `earlier` is absent the first time. */
export function mergeSeries(
  now: FileSeries,
  lang: Lang,
  earlier?: { ours: Series; file: FileSeries },
): Series {
  const merged = merge(earlier?.ours ?? (BLANK as Series), earlier?.file ?? {}, now, lang);
  const before = earlier?.file.changes ?? {};
  const keys = new Set([merged.changes, before, now.changes].flatMap(Object.keys));
  const changes = [...keys]
    .map(
      (key) =>
        [key, merge(merged.changes[key] ?? {}, before[key] ?? {}, now.changes[key] ?? {}, lang)] as const,
    )
    .filter(([, change]) => Object.keys(change).length > 0);
  return { ...merged, changes: Object.fromEntries(changes) };
}
