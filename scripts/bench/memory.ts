import { execFile } from "node:child_process";
import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { ROOT } from "@/lib/host/root";
import type { TestSite } from "@/tests/support/site";
import { unique } from "@/tests/support/support-messages";
import { describeLoad, load } from "./load";
import type { Run } from "./options";
import { SUPPORT_PAGE, twentyMessages } from "./seed";
import { withSite } from "./sites";

const SECONDS = 900;
const ADDRESSES = 60_000;
const SAMPLES = 15;

/** Each is followed by a word that names nothing. */
const STEMS = [
  "/en/subscribe/",
  "/es/subscribirse/",
  "/en/subscribe/before/",
  "/en/standouts/",
  "/es/novedades/",
  "/en/subscribe?fbclid=",
  "/en/about-",
  "/en/",
  "/_images/",
  "/_cards/en/site/",
];

/** Without the daily backup, which falls due during the run whatever the load. */
async function kilobytesIn(folders: string[]): Promise<number> {
  let bytes = 0;
  for (const folder of folders) {
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile() || path.basename(entry.parentPath) === "backups") continue;
      bytes += (await stat(path.join(entry.parentPath, entry.name))).size;
    }
  }
  return Math.round(bytes / 1024);
}

/** The resident megabytes of a process and of those that it started. */
export async function residentWithChildren(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const own = rows.filter(([id, parent]) => id === pid || parent === pid);
  return own.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes, 0) / 1024;
}

/** The most that it holds until a time, by a look each second. */
async function peakUntil(pid: number | undefined, end: number): Promise<number> {
  let peak = 0;
  do {
    peak = Math.max(peak, await residentWithChildren(pid));
    await sleep(1000);
  } while (Date.now() < end);
  return peak;
}

async function answers(site: TestSite, address: string): Promise<boolean> {
  const response = await site.visitor().fetch(address);
  await response.arrayBuffer();
  return response.status < 500;
}

/** Node alone, under a full load of new visitors, while made-up addresses arrive at an even pace. */
export function benchMemory({ length }: Run): Promise<void> {
  const [seconds, count] = [SECONDS * length, ADDRESSES * length];
  return withSite(twentyMessages, async (site) => {
    const visit = [SUPPORT_PAGE, "/api/analytics/visitor_count"];
    const folders = [path.join(ROOT, ".next"), site.settings.DATA_DIR ?? ""];
    await load(site.url, 15, visit);
    const [disk, start] = [await kilobytesIn(folders), Date.now()];
    let [asked, failed] = [0, 0];

    async function askMadeUp(): Promise<void> {
      while (asked < count && Date.now() < start + seconds * 1000) {
        const place = asked++;
        await sleep(start + (place / count) * seconds * 950 - Date.now());
        const answer = answers(site, unique(STEMS[place % STEMS.length] ?? "")).catch(() => false);
        if (!(await Promise.race([answer, sleep(30_000, false, { ref: false })]))) failed++;
      }
    }
    const peaks: number[] = [];
    async function watch(): Promise<void> {
      for (let sample = 1; sample <= SAMPLES; sample++) {
        const elapsed = (seconds * sample) / SAMPLES;
        const peak = await peakUntil(site.pid, start + elapsed * 1000);
        peaks.push(peak);
        console.log(`${elapsed.toFixed(0).padStart(4)} s: at most ${peak.toFixed(0)} MB`);
      }
    }
    const askers = Array.from({ length: 32 }, askMadeUp);
    const [result] = await Promise.all([load(site.url, seconds, visit), watch(), ...askers]);
    const peakOfThird = (third: number): string =>
      Math.max(...peaks.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3)).toFixed(0);
    console.log(`At most, in each third of the run: ${[0, 1, 2].map(peakOfThird).join(", ")} MB`);
    console.log(`Pages and counter ${describeLoad(result)}`);
    console.log(`Made-up addresses: ${asked}, ${failed} errors`);
    console.log(`Disk: ${disk} KB before, ${await kilobytesIn(folders)} KB after`);
  });
}
