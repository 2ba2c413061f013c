import os from "node:os";
import { buildIfStale } from "@/scripts/launcher/build";
import { POSTGRES, startPostgres } from "@/tests/support/postgres";
import { benchArchive } from "./archive";
import { benchBackup } from "./backup";
import { benchBook } from "./book";
import { benchCalendar } from "./calendar";
import { benchCard } from "./card";
import { benchCrowd } from "./crowd";
import { benchDistricts } from "./districts";
import { benchImport } from "./import";
import { benchLighthouse } from "./lighthouse";
import { benchMailing } from "./mailing";
import { benchMemory } from "./memory";
import { readOptions, type Run } from "./options";
import { benchPages } from "./pages";
import { benchPetition, benchTwins } from "./petition";
import { benchFlush, benchPosts } from "./posts";
import { benchScale } from "./scale";
import { benchSigning } from "./signing";
import { benchSupporters } from "./supporters";
import { benchTyping } from "./typing";
import { benchUploads } from "./uploads";
import { benchVisit } from "./visit";

const BENCHMARKS: Record<string, (run: Run) => Promise<void>> = {
  pages: benchPages,
  visit: benchVisit,
  crowd: benchCrowd,
  scale: benchScale,
  card: benchCard,
  calendar: benchCalendar,
  posts: benchPosts,
  flush: benchFlush,
  signing: benchSigning,
  memory: benchMemory,
  uploads: benchUploads,
  typing: benchTyping,
  lighthouse: (run) => benchLighthouse(run, "simulate"),
  throttled: (run) => benchLighthouse(run, "devtools"),
  petition: benchPetition,
  twins: benchTwins,
  supporters: benchSupporters,
  districts: benchDistricts,
  mailing: benchMailing,
  import: benchImport,
  backup: benchBackup,
  archive: benchArchive,
  book: benchBook,
};

/** `throttled` is the longest: its 35 audits take about half a minute each. */
const MINUTES_EACH = 30;

/** Runs the named benchmarks, or all. One that fails does not stop the rest. */
export async function runBenchmarks(words: string[]): Promise<void> {
  const { names, ...options } = readOptions(words, Object.keys(BENCHMARKS));
  buildIfStale();
  // As `npm start`, the units and the image set it for the site.
  process.env.MALLOC_MMAP_THRESHOLD_ ??= "1048576";
  const scratch = process.env.TEST_DATABASE_URL === undefined && POSTGRES ? await startPostgres() : null;
  if (scratch) process.env.TEST_DATABASE_URL = scratch.url;
  const database = process.env.TEST_DATABASE_URL ? "PostgreSQL server" : "embedded database";
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${Math.round(os.totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}, ${database}`);
  for (const [name, run] of Object.entries(BENCHMARKS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n== ${name}`);
    await run({ ...options, deadline: AbortSignal.timeout(MINUTES_EACH * 60_000) }).catch((error: Error) => {
      console.error(error.name === "SetupError" ? error.message : error);
      process.exitCode = 1;
    });
  }
  await scratch?.remove();
}
