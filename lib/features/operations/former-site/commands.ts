import type { z } from "zod";
import { batchesOf } from "@/lib/common/group";
import type { Lang } from "@/lib/common/language";
import { parseYouTube } from "@/lib/common/youtube";
import { saveSetting } from "@/lib/features/content/site/commands";
import { getSettings } from "@/lib/features/content/site/queries";
import { translator } from "@/lib/i18n/messages";
import { db, withLock } from "@/lib/server/db";
import type { FormerItem } from "@/lib/server/generated/client";
import { idFrom } from "@/lib/server/keys";
import { type Lifecycle, PERMANENT } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import { insertRows } from "@/lib/server/sql";
import { followMessages } from "./changes";
import type { Importer, Item } from "./importer";
import { readOldSite } from "./old-site";
import { copyPicture, placePicture, type Wanted } from "./pictures";
import { asLabel, explain, makePlan, type Plan, showSetting } from "./plan";
import { countKinds, type ImportReport, type importRequest } from "./schema";
import { UNDONE } from "./trash";

/** With a slow list before it and a slow picture after it, a call still ends before the browser gives up. */
const BUDGET_MILLISECONDS = 10_000;
const BATCH = 500;
const MOST_LINES = 100;

export const inTurn = <T>(work: () => Promise<T>): Promise<T> => withLock("former site", work);

export function atMost(lines: string[], lang: Lang): string[] {
  const count = lines.length - MOST_LINES;
  return count > 0 ? [...lines.slice(0, MOST_LINES), translator(lang)("former.more", { count })] : lines;
}

/** What is known already, by its id and by its mark. */
async function readLedger(where = {}): Promise<Map<string, FormerItem>> {
  const rows = await db().formerItem.findMany({ where });
  return new Map(rows.flatMap((row) => [row.mark, row.id].map((key) => [key, row])));
}

const unknownTo = (ledger: Map<string, FormerItem>, items: Item[]): Item[] =>
  items.filter(({ id, mark }) => !ledger.has(id) && !ledger.has(mark));

function bringBatch(importer: Importer, batch: Item[], site: string): Promise<void> {
  return inTurn(() =>
    importer.inTurn(async () => {
      const keys = { in: batch.flatMap(({ id, mark }) => [id, mark]) };
      const items = unknownTo(await readLedger({ OR: [{ id: keys }, { mark: keys }] }), batch);
      if (items.length === 0) return;
      const twins = await importer.findTwins(items);
      const ids = (await importer.store(items.filter((_, at) => !twins[at]))).values();
      const { kind } = importer;
      const rows = items.map(({ id, mark, oldId }, at) => ({
        ...{ id, mark, oldId, kind, ownerId: site },
        ...{ rowId: twins[at] ?? ids.next().value, brought: !twins[at] },
      }));
      // The old addresses no longer lead to what is in the trash.
      const where = { kind, id: { startsWith: UNDONE }, oldId: { in: items.map(({ oldId }) => oldId) } };
      await db().formerItem.updateMany({ where, data: { oldId: "" } });
      await insertRows("FormerItem", rows);
    }),
  );
}

async function bringPicture(wanted: Wanted, origin: string, lang: Lang): Promise<void> {
  const { id, kind, ownerId, label } = wanted;
  const copy = await copyPicture(wanted, origin);
  await inTurn(async () => {
    if (await db().formerItem.count({ where: { id } })) return;
    const what = translator(lang)(`former.one.${kind}`, { name: label });
    const outcome =
      copy instanceof Refusal
        ? { rowId: "", brought: false, problem: explain(what, copy, lang) }
        : await placePicture(wanted, copy);
    await db().formerItem.create({ data: { id, mark: id, kind, ownerId, ...outcome } });
  });
}

/** The pictures that are not settled, of the slides and of what the import brought or, as `coming`, would bring. */
async function listWanted({ lists, slides }: Plan, coming: Set<string>): Promise<Wanted[]> {
  const [ledger, select] = [await readLedger(), { id: true }];
  const bare = await db().mediaLink.findMany({ where: { deletedAt: null, imageName: "" }, select });
  const events = await db().event.findMany({ where: { deletedAt: null }, select });
  const open = new Set([...bare, ...events].map(({ id }) => id));
  const owned = lists.flatMap(({ importer: { kind: of }, items }) =>
    items.flatMap(({ id, mark, pictures = [], label }) => {
      const known = ledger.get(id) ?? ledger.get(mark);
      if (of === "messages" || !(coming.has(id) || (known?.brought && open.has(known.rowId)))) return [];
      const common = { kind: "pictures", of, ownerId: known?.rowId ?? mark, label: asLabel(label) } as const;
      return pictures
        .filter(Boolean)
        .map((source) => ({ ...common, source, id: idFrom(common.ownerId + source) }));
    }),
  );
  const all = new Map([...slides, ...owned].map((wanted) => [wanted.id, wanted]));
  return [...all.values()].filter(({ id }) => !ledger.has(id));
}

/** Each replaces only the sample's value, or none. Gives those that came, or would. */
async function bringSettings(
  plan: Plan,
  preview: boolean,
  lang: Lang,
  zone: string,
): Promise<ImportReport["examples"]> {
  const t = translator(lang);
  const brought: ImportReport["examples"] = [];
  for (const { key, value } of plan.settings) {
    const stored = await db().setting.findUnique({ where: { key } });
    const own = stored?.sample ? "" : (stored?.value ?? "");
    const [what, theirs] = [t(`former.${key}`), showSetting(key, value, lang, zone)];
    const meaning = (one: string): unknown =>
      key === "TIME_OF_DEATH" ? Date.parse(one) : parseYouTube(one)?.id;
    if (own && meaning(own) !== meaning(value))
      plan.problems.push(
        t("former.problems.differs", { what, theirs, own: showSetting(key, own, lang, zone) }),
      );
    if (own || (await db().formerItem.count({ where: { id: key } }))) continue;
    brought.push({ kind: "settings", label: `${what}: ${theirs}` });
    if (preview) continue;
    await saveSetting(key, value);
    const values = { value, sample: stored?.sample ? stored.value : null };
    await db().formerItem.create({
      data: { id: key, mark: key, kind: "settings", rowId: key, brought: true, values },
    });
  }
  return brought;
}

/** What this run has done so far. Its end forgets the failures, so that the next run tries them again. */
function sumUp(ended: boolean): Promise<FormerItem[]> {
  return inTurn(async () => {
    const where = { reported: false };
    const rows = await db().formerItem.findMany({ where });
    if (!ended) return rows;
    await db().formerItem.deleteMany({ where: { problem: { not: null } } });
    await db().formerItem.updateMany({ where, data: { reported: true } });
    return rows;
  });
}

/** Every call reads the former site anew and goes on with what is not here yet, so nothing else is kept between calls. */
export async function importSite(
  { url, preview }: z.output<typeof importRequest>,
  lang: Lang,
  ownHost: string,
  budget = BUDGET_MILLISECONDS,
): Promise<ImportReport> {
  const [ledger, { TIME_ZONE: zone }] = [await readLedger(), await getSettings()];
  const site = await readOldSite(url, ownHost);
  const plan = await makePlan(site, zone, lang);
  const examples = await inTurn(() => bringSettings(plan, preview, lang, zone));
  const coming = new Set<string>();
  const deadline = Date.now() + budget;
  let [steps, left] = [0, 0];
  const hasTime = (): boolean => steps++ === 0 || Date.now() < deadline;

  for (const { importer, items } of plan.lists) {
    for (const batch of batchesOf(unknownTo(ledger, items), BATCH)) {
      if (preview) {
        const twins = await importer.findTwins(batch);
        for (const { id, label } of batch.filter((_, at) => !twins[at])) {
          coming.add(id);
          examples.push({ kind: importer.kind, label });
        }
      } else if (hasTime()) await bringBatch(importer, batch, site.name);
      else left += batch.length;
    }
  }
  for (const wanted of await listWanted(plan, coming)) {
    if (preview) examples.push({ kind: wanted.kind, label: wanted.label });
    else if (hasTime()) await bringPicture(wanted, site.origin, lang);
    else left++;
  }

  const follows = left === 0 && Array.isArray(site.lists.messages);
  const { changes = [], unlisted = [] } = follows
    ? await followMessages(plan, site.name, ledger, preview, lang)
    : {};
  const run = preview ? [] : await sumUp(left === 0);
  const shown = countKinds([]);
  return {
    done: left === 0,
    left,
    counts: countKinds(preview ? examples : run.filter(({ brought }) => brought)),
    examples: examples
      .filter(({ kind }) => kind !== "pictures" && kind !== "slides")
      .reverse()
      .filter(({ kind }) => shown[kind]++ < 3)
      .map(({ kind, label }) => ({ kind, label: kind === "settings" ? label : asLabel(label) })),
    changes: atMost(changes, lang),
    unlisted: atMost(unlisted, lang),
    notes: plan.notes,
    problems: atMost([...plan.problems, ...run.flatMap(({ problem }) => problem ?? [])], lang),
  };
}

export const lifecycle: Lifecycle = { tables: { FormerItem: PERMANENT } };
