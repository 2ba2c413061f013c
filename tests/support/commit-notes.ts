// Run under strace by flush.test.ts: does each step on the embedded database in a folder, and prints how it ended.
import { writeSync } from "node:fs";
import pg from "pg";
import { startEmbeddedDatabase } from "@/lib/host/embedded-database";

const [folder = "", ...steps] = process.argv.slice(2);
const { url, stop } = await startEmbeddedDatabase(folder);
const client = new pg.Client(url).on("error", () => undefined);
await client.connect();
writeSync(1, "opened\n");
for (const step of steps) {
  if (step === "crash") process.exit(0);
  const ended = await client.query(step).then(
    (result) => `answered ${JSON.stringify(result.rows)}`,
    () => "refused",
  );
  writeSync(1, `${ended}\n`);
}
await client.end();
await stop();
