import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/server/db";
import type { TestSite } from "@/tests/support/site";
import { peakMemory, percentile, printHeading, printRatio, timeOf } from "./measure";
import { addMessages } from "./rows";
import { photograph, publishSample, SUPPORT_PAGE } from "./seed";
import { withSite } from "./sites";

const SIZES = [1000, 10_000];
const UNITS = { "The book": "MB", Time: "s", "The site's peak memory": "MB", "A page meanwhile, 95%": "ms" };

/** With a photo for every 50 messages. */
async function fill(size: number): Promise<void> {
  await publishSample();
  await addMessages(size);
  const { name, width, height } = await db().picture.create({ data: await photograph(2400, 1600) });
  const { type, bytes } = await db().pictureFile.findUniqueOrThrow({ where: { name } });
  for (let count = 0; count < size / 50; count++) {
    const [id, files] = [`p${count}`, { create: { name: `p${count}`, type, bytes } }];
    await db().picture.create({ data: { id, name: id, width, height, listed: true, files } });
  }
}

/** The figures in the order of `UNITS`. */
async function download(site: TestSite): Promise<number[]> {
  const [owner, waits] = [await site.as("owner"), [] as number[]];
  const visit = async (): Promise<unknown> => (await site.visitor().fetch(SUPPORT_PAGE)).arrayBuffer();
  let [bytes, milliseconds] = [0, 0];
  await visit();
  const peak = await peakMemory(site.pid, async () => {
    const reading = timeOf(async () => {
      const { body } = await owner.fetch("/api/admin/export/book.pdf");
      await body?.pipeTo(new WritableStream({ write: (chunk: Uint8Array) => void (bytes += chunk.length) }));
    });
    while (!(milliseconds = await Promise.race([reading, sleep(100, 0)]))) waits.push(await timeOf(visit));
  });
  return [bytes / 2 ** 20, milliseconds / 1000, peak, percentile(waits, 95)];
}

export async function benchBook(): Promise<void> {
  const results: number[][] = [];
  for (const size of SIZES) results.push(await withSite(() => fill(size), download));
  printHeading("Messages", SIZES);
  for (const [at, [what, unit]] of Object.entries(UNITS).entries())
    printRatio(
      what,
      unit,
      results.map((figures) => figures[at] ?? NaN),
    );
}
