import { execFile } from "node:child_process";
import os from "node:os";
import { promisify } from "node:util";
import { chromium } from "playwright";
import { findChromium } from "@/scripts/checks/browser";
import { freePort } from "@/tests/support/site";
import { withEmptyNext } from "./empty-next";
import { percentile } from "./measure";
import type { Run } from "./options";
import { addEvents, addLinks, addSignatures } from "./rows";
import { addPhotographs, addQuestions, addUpdate, twentyMessages } from "./seed";
import { withNginx, withSite } from "./sites";

/** Fetched when it is needed: as a package of the project it would add 100 MB to every family's install. */
const LIGHTHOUSE = "lighthouse@12.8.2";

const PAGES = {
  Home: "/en",
  Support: "/en/subscribe",
  Petition: "/en/petition",
  About: "/en/about-tomas-ejemplo",
  Questions: "/en/questions",
  Media: "/en/media",
};

/** Lighthouse works out a slow phone from a fast visit, or has the browser really slow its line and processor. */
type Throttling = "simulate" | "devtools";

interface Report {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null; numericValue?: number; details?: { items?: Resource[] } }>;
}

interface Resource {
  resourceType?: string;
  transferSize?: number;
}

const score = (name: string) => (report: Report) => (report.categories[name]?.score ?? NaN) * 100;
const value = (name: string) => (report: Report) => report.audits[name]?.numericValue ?? NaN;
const kilobytes = (type: string) => (report: Report) =>
  (report.audits["resource-summary"]?.details?.items?.find(({ resourceType }) => resourceType === type)
    ?.transferSize ?? NaN) / 1024;

const COLUMNS: Record<string, (report: Report) => number> = {
  Perform: score("performance"),
  Access: score("accessibility"),
  Practice: score("best-practices"),
  SEO: score("seo"),
  Shift: value("cumulative-layout-shift"),
  "FCP ms": value("first-contentful-paint"),
  "LCP ms": value("largest-contentful-paint"),
  "TBT ms": value("total-blocking-time"),
  "JS KB": kilobytes("script"),
  "All KB": kilobytes("total"),
};

async function audit(url: string, throttling: Throttling, signal: AbortSignal): Promise<Report> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  const words = [
    "--yes",
    LIGHTHOUSE,
    url,
    `--port=${port}`,
    `--throttling-method=${throttling}`,
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
  ];
  const { stdout } = await promisify(execFile)("npx", words, {
    cwd: os.tmpdir(),
    maxBuffer: 2 ** 27,
    signal,
  }).finally(() => browser.close());
  return JSON.parse(stdout) as Report;
}

/** One earlier visitor on the same phone, so that nginx holds the page's files as it would on a live site. */
async function warmUp(url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });
  await page.goto(url, { waitUntil: "networkidle" }).finally(() => browser.close());
}

function failedAudits({ categories, audits }: Report): string[] {
  return Object.entries(categories)
    .flatMap(([name, { auditRefs }]) => (name === "performance" ? [] : auditRefs))
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 1)
    .map(({ id }) => id);
}

async function fill(): Promise<void> {
  await twentyMessages();
  await addLinks(20);
  await addSignatures(100);
  await addEvents(20);
  await addUpdate();
  await addQuestions(8);
  await addPhotographs();
}

function printMedians(name: string, reports: Report[], limit: Report[]): void {
  const median = (all: Report[], read: (report: Report) => number): number => percentile(all.map(read), 50);
  const figures = Object.entries(COLUMNS).map(([column, read]) =>
    median(reports, read).toFixed(column === "Shift" ? 3 : 0),
  );
  const lead = median(reports, score("performance")) - median(limit, score("performance"));
  const cells = [name.padEnd(9), ...figures, lead.toFixed(0)];
  console.log(cells.map((cell) => cell.padStart(9)).join(""), ...new Set(reports.flatMap(failedAudits)));
}

/** Lighthouse's slow phone, on a published site behind nginx and on an empty Next page. Each figure is a median. */
export function benchLighthouse({ length, deadline }: Run, throttling: Throttling): Promise<void> {
  async function compare(urls: Record<string, string>): Promise<void> {
    const pages = Object.entries(urls).map(([name, url]) => ({ name, url, reports: [] as Report[] }));
    for (const { url } of pages) await warmUp(url);
    // In rounds, so that a slow minute falls on all the pages alike.
    for (let round = 0; round < 5 * length; round++)
      for (const { url, reports } of pages) reports.push(await audit(url, throttling, deadline));
    console.log(["", ...Object.keys(COLUMNS), "vs empty"].map((name) => name.padStart(9)).join(""));
    for (const { name, reports } of pages) printMedians(name, reports, pages[0]?.reports ?? []);
  }
  return withEmptyNext((empty) =>
    withSite(fill, (site) =>
      withNginx(site, async (nginx) => {
        await site.restart({ SITE_URL: nginx, CAPTCHA: "altcha" });
        const ours = Object.entries(PAGES).map(([name, path]) => [name, nginx + path] as const);
        await compare({ Empty: empty, ...Object.fromEntries(ours) });
      }),
    ),
  );
}
