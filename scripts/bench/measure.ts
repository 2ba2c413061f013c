import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

/** In milliseconds. */
export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? NaN;
}

/** Each one's median. They take turns, so that whatever else the machine does falls on all alike. */
export async function inTurns<T>(
  all: T[],
  rounds: number,
  measure: (each: T) => Promise<number>,
): Promise<number[]> {
  const results = all.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, each] of all.entries()) results[index]?.push(await measure(each));
  }
  return results.map((values) => percentile(values, 50));
}

async function askPs(pid: number | undefined, field: string): Promise<string> {
  return (await promisify(execFile)("ps", ["-o", `${field}=`, "-p", String(pid)])).stdout;
}

/** The processor time that a process has used. Linux gives whole seconds. */
export async function processorSeconds(pid: number | undefined): Promise<number> {
  return (await askPs(pid, "time")).split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** The most memory that a process had resident during some work, in megabytes. */
export async function peakMemory(pid: number | undefined, work: () => Promise<unknown>): Promise<number> {
  let [peak, working] = [0, true];
  async function watch(): Promise<void> {
    while (working) {
      peak = Math.max(peak, Number(await askPs(pid, "rss")) / 1024);
      await sleep(250);
    }
  }
  await Promise.all([watch(), work().finally(() => (working = false))]);
  return peak;
}

export function printHeading(what: string, sizes: number[]): void {
  console.log(what.padEnd(30) + sizes.map((size) => size.toLocaleString("en").padStart(12)).join(""));
}

/** One line: a figure at two sizes, and the second against the first. */
export function printRatio(what: string, unit: string, [small = NaN, large = NaN]: number[]): void {
  const figures = [small, large].map((figure) => `${figure.toFixed(1)} ${unit}`.padStart(12));
  console.log(`${what.padEnd(30)}${figures.join("")}   ×${(large / small).toFixed(2)}`);
}
