import { chromium } from "playwright";
import { findChromium } from "@/scripts/checks/browser";
import { query } from "@/tests/support/postgres";
import type { TestSite } from "@/tests/support/site";
import { describeLoad, load } from "./load";
import { processorSeconds } from "./measure";
import type { Run } from "./options";
import { SUPPORT_PAGE, twentyMessages } from "./seed";
import { withNginx, withSite } from "./sites";

/** Everything that a phone with an empty cache asks for when it follows a link. */
async function recordVisit(url: string): Promise<string[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    // A browser without a window leaves out the icon.
    const paths = ["/icon.svg"];
    page.on("request", (request) => paths.push(request.url().replace(/^http:\/\/[^/]+/, "")));
    await page.goto(url, { waitUntil: "networkidle" });
    return paths.filter((path) => path.startsWith("/"));
  } finally {
    await browser.close();
  }
}

/** PostgreSQL numbers only the transactions that write. */
async function writesSoFar({ settings: { DATABASE_URL } }: TestSite): Promise<number> {
  if (!DATABASE_URL) return NaN;
  return Number((await query(DATABASE_URL, "SELECT pg_snapshot_xmax(pg_current_snapshot()) AS n"))[0].n);
}

/** First visits to a shared message behind nginx, each from another network address. */
export function benchVisit({ length }: Run): Promise<void> {
  return withSite(twentyMessages, (site) =>
    withNginx(site, async (nginx) => {
      const paths = await recordVisit(`${nginx}${SUPPORT_PAGE}/m1`);
      const calls = paths.filter((path) => path.startsWith("/api/"));
      console.log(`A visit is ${paths.length} requests. These reach Node: ${calls.join(", ")}`);
      const parts = {
        "Whole visit": paths,
        "Only what nginx keeps": paths.filter((path) => !calls.includes(path)),
        "Only what reaches Node": calls,
      };
      const seconds = Math.ceil(20 * length);
      await load(nginx, 2, paths);
      for (const [name, part] of Object.entries(parts)) {
        const [writes, busy] = [await writesSoFar(site), await processorSeconds(site.pid)];
        const result = await load(nginx, seconds, part);
        const visits = {
          perSecond: result.perSecond / part.length,
          kilobytes: result.kilobytes * part.length,
        };
        const share = ((await processorSeconds(site.pid)) - busy) / seconds;
        console.log(`${name.padEnd(24)}${describeLoad({ ...result, ...visits })}`);
        console.log(
          `${"".padEnd(26)}Node used ${(share * 100).toFixed(0)}% of a core; ` +
            `${(await writesSoFar(site)) - writes} database writes for ${Math.round(visits.perSecond * seconds)} visits`,
        );
      }
    }),
  );
}
