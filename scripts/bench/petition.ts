import type { TestSite } from "@/tests/support/site";
import { inTurns, peakMemory, printHeading, printRatio, timeOf } from "./measure";
import type { Run } from "./options";
import { addSignatures } from "./seed";
import { expirePages, withTwoSites } from "./sites";

const SIZES: [number, number] = [100, 100_000];
const COUNT = "/api/petition/count";

function timeToGet(site: TestSite, address: string, signal: AbortSignal): Promise<number> {
  return timeOf(async () => {
    const response = await site.visitor().fetch(address, { signal });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    await response.arrayBuffer();
  });
}

async function compareDownloads(sites: TestSite[], file: string, signal: AbortSignal): Promise<void> {
  let [bytes, milliseconds] = [0, 0];
  const peaks = await inTurns(sites, 1, async (site) => {
    const owner = await site.as("owner");
    return peakMemory(site.pid, async () => {
      milliseconds = await timeOf(async () => {
        const response = await owner.fetch(`/api/admin/export/${file}`, { signal });
        if (!response.ok) throw new Error(`${file} answered ${response.status}`);
        bytes = (await response.arrayBuffer()).byteLength;
      });
    });
  });
  printRatio(`Peak memory, ${file}`, "MB", peaks);
  console.log(`  the larger: ${(bytes / 2 ** 20).toFixed(1)} MB in ${(milliseconds / 1000).toFixed(1)} s`);
}

/** Two sites that differ only in how many have signed. */
export function benchPetition({ deadline }: Run): Promise<void> {
  return withTwoSites(SIZES, addSignatures, async (sites) => {
    for (const [index, site] of sites.entries()) {
      const { count } = (await site.visitor().ok(COUNT)) as { count: number };
      if (count !== SIZES[index]) throw new Error(`${count} signatures count, of ${SIZES[index]}`);
    }
    printHeading("Signatures", SIZES);
    const drawn = await inTurns(sites, 40, async (site) => {
      await expirePages(site);
      return timeToGet(site, "/en/petition", deadline);
    });
    printRatio("Page, freshly drawn", "ms", drawn);
    printRatio("Count", "ms", await inTurns(sites, 50, (site) => timeToGet(site, COUNT, deadline)));
    const atRest = await inTurns(sites, 1, (site) => peakMemory(site.pid, async () => undefined));
    printRatio("Memory before downloads", "MB", atRest);
    for (const file of ["signatures.csv", "petition.pdf"]) await compareDownloads(sites, file, deadline);
  });
}
