import { formatDateTime } from "@/lib/common/dates";
import type { Lang } from "@/lib/common/language";
import { oneLine, shorten } from "@/lib/common/text";
import { parseYouTube } from "@/lib/common/youtube";
import { translator } from "@/lib/i18n/messages";
import { plainPath } from "@/lib/i18n/read-address";
import { idFrom } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { mapInSlices } from "@/lib/server/slices";
import { events } from "./events";
import type { Importer, Item } from "./importer";
import { links } from "./links";
import { messages } from "./messages";
import { type OldSite, refused, SETTINGS } from "./old-site";
import type { Wanted } from "./pictures";
import { asText, asTime, type Clock, fieldsOf } from "./values";

export type SettingName = (typeof SETTINGS)[number];

/** What the former site offers, in our terms. */
export interface Plan {
  lists: { importer: Importer; items: Item[] }[];
  /** The ids that the FormerItems of its messages that are not approved would have. */
  withheld: string[];
  slides: Wanted[];
  settings: { key: SettingName; value: string }[];
  notes: string[];
  problems: string[];
}

/** A control character or half an emoji, as JSON escapes them. */
const UNWRITABLE = /(?<!\\)(\\\\)*\\[ub]/;

export const asLabel = (text: string): string => shorten(oneLine(text.slice(0, 200).toWellFormed()), 70);

export function explain(what: string, { key, details }: Refusal, lang: Lang): string {
  return `${what}: ${translator(lang)(key, details.values)}`;
}

export function showSetting(key: SettingName, value: string, lang: Lang, zone: string): string {
  return key === "TIME_OF_DEATH" ? formatDateTime(value, lang, zone) : value;
}

function readSetting(key: SettingName, given: string, clock: Clock): string {
  if (key === "TIME_OF_DEATH") {
    const time = asTime(given, clock);
    if (time.toMillis() > Date.now()) throw new Refusal(400, "setup.dates.inFuture");
    return time.toISO({ suppressMilliseconds: true });
  }
  const link = /^[\w-]{11}$/.test(given) ? `https://www.youtube.com/watch?v=${given}` : given;
  if (!parseYouTube(link) || /\p{Cc}/u.test(link)) throw new Refusal(400, "validation.video");
  return link;
}

export async function makePlan(site: OldSite, zone: string, lang: Lang): Promise<Plan> {
  const t = translator(lang);
  const clock: Clock = { zone };
  const plan: Plan = { lists: [], withheld: [], slides: [], settings: [], notes: [], problems: [] };
  const altered = { nameless: [] as string[], characters: [] as string[] };

  function attempt(what: () => string, work: () => void): void {
    try {
      work();
    } catch (error) {
      plan.problems.push(explain(what(), refused(error), lang));
    }
  }

  function rowsOf(kind: keyof OldSite["lists"]): unknown[] {
    const rows = site.lists[kind];
    if (rows instanceof Refusal) plan.problems.push(explain(t(`former.kinds.${kind}`), rows, lang));
    return rows instanceof Refusal ? [] : rows;
  }

  for (const importer of [messages, links, events] as Importer[]) {
    const { kind } = importer;
    const rows = rowsOf(kind).map(fieldsOf);
    const keys = rows.map((given) => asText(given.message_id ?? given.id));
    const lasts = new Map(keys.map((key, place) => [key, place]));
    const [items, seen] = [new Map<string, Item>(), new Set<string>()];
    await mapInSlices(rows.entries(), ([place, given]) => {
      const key = keys[place] ?? "";
      // By its number alone, since a message's words may be anonymous.
      const what = (): string => t(`former.one.${kind}`, { name: asLabel(key) || `#${place + 1}` });
      attempt(what, () => {
        const read = importer.read(given, clock);
        const ownId = idFrom(`${site.name} ${kind} ${key}`);
        if (!read) return void plan.withheld.push(ownId);
        if (read.nameless) altered.nameless.push(what());
        if (UNWRITABLE.test(JSON.stringify(given))) altered.characters.push(what());
        const mark = idFrom(`${kind} ${read.content}`);
        // The dates of a series may share an id. Its link then shows the first.
        const first = key && key.length <= 300 && !seen.has(key);
        const id = first && lasts.get(key) === place ? ownId : mark;
        const oldId = first ? plainPath(encodeURIComponent(key)) : "";
        if (!items.has(mark)) items.set(mark, { ...read, id, mark, oldId });
        seen.add(key);
      });
    });
    // The last to be stored is listed first.
    const inOrder = [...items.values()]
      .reverse()
      .sort((a, b) => (a.rank && b.rank ? a.rank - b.rank || Number(a.oldId) - Number(b.oldId) || 0 : 0));
    plan.lists.push({ importer, items: inOrder });
  }

  for (const [place, row] of rowsOf("slides").entries()) {
    const source = asText(fieldsOf(row).image_name || fieldsOf(row).image_path || row);
    const [id, label] = [
      idFrom(`${site.name} slides ${source}`),
      asLabel(source.replace(/^data:[^]*/i, "")) || `#${place + 1}`,
    ];
    if (!source)
      plan.problems.push(`${t("former.one.slides", { name: label })}: ${t("former.problems.empty")}`);
    else plan.slides.push({ id, kind: "slides", of: "slides", ownerId: "", source, label });
  }

  for (const [place, key] of SETTINGS.entries()) {
    const given = site.settings[place];
    attempt(
      () => t(`former.${key}`),
      () => {
        if (given instanceof Refusal) throw given;
        if (given) plan.settings.push({ key, value: readSetting(key, given, clock) });
      },
    );
  }

  if (plan.lists.some(({ items }) => items.some(({ pictures: [en, es] = [] }) => en && es && en !== es)))
    plan.notes.push(t("former.notes.twoPictures"));
  if (plan.withheld.length) plan.notes.push(t("former.notes.hidden", { count: plan.withheld.length }));
  for (const how of ["nameless", "characters"] as const)
    if (altered[how].length)
      plan.notes.push(
        t(`former.notes.${how}`, { count: altered[how].length, which: asLabel(altered[how].join(", ")) }),
      );
  if (clock.assumed) plan.notes.push(t("former.notes.zone", { zone }));
  plan.notes.push(t("former.notes.texts"));
  return plan;
}
