import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

/** In milliseconds. */
export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** The most memory that a process had resident during some work, in megabytes. */
export async function peakMemory(pid: number | undefined, work: () => Promise<unknown>): Promise<number> {
  let [peak, working] = [0, true];
  async function watch(): Promise<void> {
    while (working) {
      const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
      peak = Math.max(peak, Number(stdout) / 1024);
      await sleep(100);
    }
  }
  await Promise.all([watch(), work().finally(() => (working = false))]);
  return peak;
}

/** One line: a figure at two sizes, and the second against the first. */
export function printRatio(what: string, unit: string, [small = NaN, large = NaN]: number[]): void {
  const figures = [small, large].map((figure) => `${figure.toFixed(1)} ${unit}`.padStart(12));
  console.log(`${what.padEnd(30)}${figures.join("")}   ×${(large / small).toFixed(2)}`);
}
