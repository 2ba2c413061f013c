import { DateTime } from "luxon";
import { db } from "@/lib/server/db";
import type { RecoveryKey } from "@/lib/server/generated/client";
import type { ObjectStore } from "@/lib/services/object-store";
import { type Copy, fileKey, folderOf, type Keys, listCopies, listPart, rivalCopies } from "./layout";
import { listKey, readList } from "./lists";

/** For how many days the first copy of each day, week and month stays. */
const KEPT_DAYS = [
  ["day", 7],
  ["week", 35],
  ["month", 90],
] as const;
/** With WAITING_DAYS, within KEPT_MONTHS. */
const LONGEST_DAYS = 90;
/** How long a loss, or a new key that nobody proved, has to be noticed. */
const WAITING_DAYS = 21;
/** Until a former key's folder has been quiet for this long, another site may still be using it. */
const QUIET_DAYS = 7;
const NEWEST = 3;
/** Leaves room for the next copy in a free plan's 10 GB. */
const MOST_BYTES = 9e9;

const daysSince = (at: Date): number => (Date.now() - +at) / 86_400_000;
const inUtc = ({ madeAt }: Copy): DateTime => DateTime.fromJSDate(madeAt, { zone: "utc" });

/** Of `copies`, newest first. Only age removes the first of a period, so no run of bad copies pushes out the good. */
export function copiesToKeep(copies: Copy[]): Copy[] {
  const [best] = rivalCopies(copies);
  return copies.filter((copy, place) => {
    const [next, age] = [copies[place - 1], daysSince(copy.madeAt)];
    if (!next || copy === best) return true;
    const own = copies.filter(({ writer }) => writer === copy.writer);
    const [later, earlier] = [own[own.indexOf(copy) - 1], own[own.indexOf(copy) + 1]];
    // The last before a restore, or before much was deleted.
    if (!later || later.size < copy.size * 0.75)
      return age < LONGEST_DAYS || daysSince(next.madeAt) < WAITING_DAYS;
    if (place < NEWEST) return age < LONGEST_DAYS;
    return KEPT_DAYS.some(
      ([unit, days]) => age < days && !(earlier && inUtc(earlier).hasSame(inUtc(copy), unit)),
    );
  });
}

/**
 * Removes old copies from this key's folder, and then the files that neither the rest nor the site needs.
 * What is under a day old may be another server's work in progress.
 */
export async function prune(store: ObjectStore, keys: Keys, until: number): Promise<void> {
  const needed = new Set((await db().offsiteFile.findMany()).map(({ checksum }) => fileKey(keys, checksum)));
  const copies = await listCopies(store, folderOf(keys));
  const [lists, files] = [await listPart(store, keys, "lists"), await listPart(store, keys, "files")];
  const spare = new Set([...files.keys()].filter((key) => !needed.has(key)));
  const bytesOf = (names: string[]): number =>
    names.reduce((sum, key) => sum + (files.get(key)?.size ?? 0), 0);
  const kept: Copy[] = [];
  let [bytes, sure] = [bytesOf([...needed]), true];
  const checked = copies.filter(({ key }) => lists.has(listKey(key)));
  const rivals = rivalCopies(checked);
  for (const copy of copiesToKeep(checked)) {
    const list = spare.size > 0 ? await readList(store, keys, copy.key).catch(() => null) : [];
    const own = list?.filter((key) => spare.has(key)) ?? [];
    bytes += copy.size + bytesOf(own);
    if (bytes > MOST_BYTES && kept.length >= NEWEST && !rivals.includes(copy)) continue;
    kept.push(copy);
    for (const key of own) spare.delete(key);
    sure &&= list !== null;
  }
  if (kept.length === 0) return;
  const unchecked = copies.filter(({ key, madeAt }) => !lists.has(listKey(key)) && daysSince(madeAt) < 1);
  const keptLists = kept.map(({ key }) => listKey(key));
  // In this order, so that wherever it stops, every copy that is left is whole.
  const going = [
    ...copies.filter((copy) => !kept.includes(copy) && !unchecked.includes(copy)).map(({ key }) => key),
    ...[...lists.values()]
      .filter(
        ({ key, modifiedAt }) =>
          !keptLists.includes(key) &&
          (daysSince(modifiedAt) > 1 || copies.some((copy) => listKey(copy.key) === key)),
      )
      .map(({ key }) => key),
    ...[...spare].filter(
      (key) => sure && unchecked.length === 0 && daysSince(files.get(key)?.modifiedAt ?? new Date()) > 1,
    ),
  ];
  for (const key of going) if (Date.now() < until) await store.delete(key);
}

/** Call it after a good copy under the present key. */
export async function emptyFormerFolders(store: ObjectStore, key: RecoveryKey, until: number): Promise<void> {
  if (key.formerFolders.length === 0 || (!key.saved && daysSince(key.madeAt) < WAITING_DAYS)) return;
  for (const folder of key.formerFolders) {
    if ((await listCopies(store, folder)).some(({ madeAt }) => daysSince(madeAt) < QUIET_DAYS)) return;
    for await (const object of store.list(folder)) {
      if (Date.now() > until) return;
      await store.delete(object.key);
    }
  }
  await db().recoveryKey.updateMany({ where: { recipient: key.recipient }, data: { formerFolders: [] } });
}
