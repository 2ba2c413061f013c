import { type Bilingual, type Lang, otherLang } from "@/lib/common/language";
import { getBothSites } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { type Fragment, identifier, join, query, sql } from "@/lib/server/sql";
import { excerptOf } from "./excerpt";
import { LAST_PAGE, PAGE_SIZE, type Result } from "./schema";
import { type Entry, type Source, SOURCES } from "./sources";
import { readTerms, type Term, toQuery } from "./terms";

/**
 * A plan without the index would read the text of every row. So the planner is shown neither how common the words
 * are, nor a condition that another index could serve.
 */
export function rowsWith(words: string, source: Source, shown: Fragment): Fragment {
  const { table, id = sql`id`, columns, day } = source;
  return sql`
    WITH found AS MATERIALIZED (
      SELECT ${id} AS id, ${day} AS day FROM ${identifier(table)}
      WHERE search_words(${columns}) @@ (SELECT ${words}::tsquery) AND coalesce(${shown}, false))
    SELECT id, day FROM found ORDER BY day DESC, id`;
}

/** Sifts no further than it must to keep `most`. */
async function sifted(rows: Fragment, sift: Required<Source>["sift"], most: number): Promise<Fragment> {
  const waiting = await query<{ id: string; day: string }>`${rows}`;
  const kept = [];
  for (let size = most; waiting.length > 0 && kept.length < most; size *= 2) {
    const some = waiting.splice(0, size);
    const ids = new Set(await sift(some.map(({ id }) => id)));
    kept.push(...some.filter(({ id }) => ids.has(id)));
  }
  return sql`SELECT * FROM json_to_recordset(${JSON.stringify(kept)}::json) AS kept (id text, day text)`;
}

/**
 * The family's own account comes first; then what has the words in its title; and within each, the newest. Ranking by
 * more would have to read the text of every row that was found.
 */
async function rankedRows(
  site: Site,
  terms: Term[],
  most: number,
): Promise<{ source: number; id: string }[]> {
  const parts = [];
  for (const [place, source] of SOURCES.entries()) {
    const shown = source.publicRows(site);
    if (!shown) continue;
    for (const inTitle of [true, false]) {
      const rows = rowsWith(toQuery(terms, inTitle), source, shown);
      const rank = (source.leads ? 0 : 2) + (inTitle ? 0 : 1);
      parts.push(sql`SELECT ${place}::int AS source, id, day, ${rank}::int AS rank
        FROM (${source.sift ? await sifted(rows, source.sift, most) : rows} LIMIT ${most}) AS first`);
    }
  }
  return query`SELECT source, id FROM (${join(parts, " UNION ALL ")}) AS every_source
    GROUP BY source, id, day ORDER BY min(rank), day DESC, source, id LIMIT ${most}`;
}

/** In the reader's language if that has the words. Otherwise it leads to the other language's page, which does. */
async function toResult(
  entry: Entry,
  terms: Term[],
  sites: Bilingual<Site>,
  reader: Lang,
): Promise<Result | null> {
  for (const site of [sites[reader], sites[otherLang(reader)]]) {
    const { lang, ...words } = entry.words(site);
    const found = excerptOf(terms, words);
    if (found) return { kind: entry.kind, url: await entry.url(site), ...found, lang, day: entry.day ?? "" };
  }
  return null;
}

/** One page of what is public now and has every word. */
export async function search(
  words: string,
  lang: Lang,
  page = 1,
): Promise<{ results: Result[]; more: boolean }> {
  const terms = await readTerms(words);
  if (terms.length === 0) return { results: [], more: false };
  const sites = await getBothSites();
  const end = page * PAGE_SIZE;
  const ranked = await rankedRows(sites.en, terms, end + 1);
  const rows = ranked.slice(end - PAGE_SIZE, end);
  const read = async (source: Source, place: number): Promise<Entry[]> => {
    const ids = rows.filter((row) => row.source === place).map(({ id }) => id);
    return ids.length > 0 ? source.read(ids, sites.en) : [];
  };
  const entries = await Promise.all(SOURCES.map(read));
  const results: Result[] = [];
  for (const { source, id } of rows) {
    for (const entry of entries[source]?.filter((one) => one.id === id) ?? []) {
      const result = await toResult(entry, terms, sites, lang);
      if (result && results.push(result)) break;
    }
  }
  return { results, more: ranked.length > end && page < LAST_PAGE };
}
