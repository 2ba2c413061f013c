import os from "node:os";
import { SetupError } from "@/lib/server/env";
import { buildIfStale } from "@/scripts/site/build";
import { benchBackup } from "./backup";
import { benchPetition } from "./petition";

/** Each starts scratch sites of its own on loopback, removes them, and gives up when the signal fires. */
const BENCHMARKS: Record<string, (deadline: AbortSignal) => Promise<void>> = {
  petition: benchPetition,
  backup: benchBackup,
};

const MINUTES_EACH = 5;

/** Runs the named benchmarks, or all. */
export async function runBenchmarks(names: string[]): Promise<void> {
  if (names.some((name) => !(name in BENCHMARKS))) {
    throw new SetupError(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  }
  buildIfStale();
  const database = process.env.TEST_DATABASE_URL ? "PostgreSQL server" : "embedded database";
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${Math.round(os.totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}, ${database}`);
  for (const [name, run] of Object.entries(BENCHMARKS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n== ${name}`);
    await run(AbortSignal.timeout(MINUTES_EACH * 60_000));
  }
}
