/** Each row under each of its keys, in the order given. */
export function groupBy<Row, Key>(rows: Row[], keysOf: (row: Row) => Key[]): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows)
    for (const key of keysOf(row)) if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  return groups;
}

export function* batchesOf<T>(items: T[], size: number): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
