export interface Page<Row> {
  rows: Row[];
  /** The `serial` that the following page starts past. Missing on the last page. */
  next?: number;
}

interface PageQuery {
  where: { serial: { lt?: number; gt?: number } };
  orderBy: { serial: "asc" | "desc" };
  take: number;
}

/** One page of a list in order of arrival, newest first unless told. The last page costs what the first does. */
export async function findPage<Row extends { serial: number }>(
  { size, past, oldestFirst = false }: { size: number; past?: number; oldestFirst?: boolean },
  find: (query: PageQuery) => Promise<Row[]>,
): Promise<Page<Row>> {
  const rows = await find({
    where: { serial: oldestFirst ? { gt: past } : { lt: past } },
    orderBy: { serial: oldestFirst ? "asc" : "desc" },
    take: size + 1,
  });
  return { rows: rows.slice(0, size), next: rows[size] && rows[size - 1]?.serial };
}
