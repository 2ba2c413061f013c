import { TestSite } from "@/tests/support/site";
import { median, peakMemory, printRatio, timeOf } from "./measure";
import { addSignatures, seed } from "./seed";

const SIZES = [100, 100_000];
const PAGE = "/en/petition";

type Measure = (site: TestSite) => Promise<number>;

/** The sites take turns, so that whatever else the machine does falls on both alike. */
async function inTurns(sites: TestSite[], rounds: number, measure: Measure): Promise<number[]> {
  const results = sites.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, site] of sites.entries()) results[index]?.push(await measure(site));
  }
  return results.map(median);
}

async function comparePages(sites: TestSite[], signal: AbortSignal): Promise<void> {
  /** Whether it came from the page cache. */
  async function get(site: TestSite, address: string): Promise<boolean> {
    const response = await site.visitor().fetch(address, { signal });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    await response.arrayBuffer();
    return ["HIT", "STALE"].includes(response.headers.get("x-nextjs-cache") ?? "");
  }
  function timePage(site: TestSite, cached: boolean): Promise<number> {
    return timeOf(async () => {
      if ((await get(site, PAGE)) !== cached) throw new Error(`The page was ${cached ? "not " : ""}cached`);
    });
  }
  for (const site of sites) await get(site, PAGE);
  printRatio("Page, cached", "ms", await inTurns(sites, 200, (site) => timePage(site, true)));
  const drawn = await inTurns(sites, 40, async (site) => {
    await (await site.as("owner")).ok("/api/admin/petition/numbers", { goal: 0, paperCount: 0 });
    return timePage(site, false);
  });
  printRatio("Page, freshly drawn", "ms", drawn);
  printRatio(
    "Count",
    "ms",
    await inTurns(sites, 50, (site) => timeOf(() => get(site, "/api/petition/count"))),
  );
}

async function compareDownloads(sites: TestSite[], file: string, signal: AbortSignal): Promise<void> {
  let [bytes, milliseconds] = [0, 0];
  const peaks = await inTurns(sites, 1, async (site) => {
    const owner = await site.as("owner");
    return peakMemory(site["process"]?.pid, async () => {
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
export async function benchPetition(deadline: AbortSignal): Promise<void> {
  const sites: TestSite[] = [];
  try {
    for (const size of SIZES) {
      const site = await TestSite.create();
      sites.push(site);
      await seed(site, () => addSignatures(size));
      await (await site.start()).as("owner");
      const { count } = (await site.visitor().ok("/api/petition/count")) as { count: number };
      if (count !== size) throw new Error(`${count} signatures count, of ${size}`);
    }
    console.log(
      "Signatures".padEnd(30) + SIZES.map((size) => size.toLocaleString("en").padStart(12)).join(""),
    );
    await comparePages(sites, deadline);
    const atRest = await inTurns(sites, 1, (site) => peakMemory(site["process"]?.pid, async () => undefined));
    printRatio("Memory before downloads", "MB", atRest);
    for (const file of ["signatures.csv", "petition.pdf"]) await compareDownloads(sites, file, deadline);
  } finally {
    for (const site of sites) await site.remove();
  }
}
