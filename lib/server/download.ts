import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";

const BATCH = 1000;

/** Reads a whole table in keyset batches, so that a slow download holds neither memory nor the connection. */
export async function* inBatches<Row extends { serial: number }>(
  read: (page: {
    where: { serial: { gt: number } };
    orderBy: { serial: "asc" };
    take: number;
  }) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  // Messages from the former site have serials below zero.
  for (let last: number | undefined = -(2 ** 31); last !== undefined;) {
    const rows = await read({ where: { serial: { gt: last } }, orderBy: { serial: "asc" }, take: BATCH });
    yield rows;
    last = rows[BATCH - 1]?.serial;
  }
}

/** A file that is made only as fast as it is downloaded. The name must be plain ASCII. */
export function downloadResponse(
  name: string,
  type: string,
  chunks: AsyncIterable<Uint8Array | string>,
): Response {
  const body = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream<Uint8Array>;
  return new Response(body, {
    headers: { "Content-Type": type, "Content-Disposition": `attachment; filename="${name}"` },
  });
}

function safeCell(cell: string): string {
  // Excel drops leading zeros and rounds long numbers, unless they are a formula's text. Digits cannot do harm.
  if (/^(0\d+|\d{12,})$/.test(cell)) return `="${cell}"`;
  return /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
}

/** The one way to a spreadsheet: it opens in Excel with accents intact, and nothing typed becomes a formula. */
export function csvResponse<Row>(
  name: string,
  columns: [heading: string, cell: (row: Row) => string][],
  batches: AsyncIterable<Row[]>,
): Response {
  const options = { quoted: true, record_delimiter: "windows" } as const;
  async function* lines(): AsyncGenerator<string> {
    yield stringify([columns.map(([heading]) => heading)], { ...options, bom: true });
    for await (const rows of batches)
      yield stringify(
        rows.map((row) => columns.map(([, cell]) => safeCell(cell(row)))),
        options,
      );
  }
  return downloadResponse(name, "text/csv; charset=utf-8", lines());
}
