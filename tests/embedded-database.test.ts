import { cp } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connectDatabase, databaseAnswers, disconnectDatabase } from "@/lib/server/db";
import { startEmbeddedDatabase } from "@/lib/host/embedded-database";
import { NO_SMALL_DISK, smallDisk } from "./support/processes";
import { newStorage } from "./support/storage";

test("with no room for its log the embedded database fails, and comes back by itself @full", async ({
  skip,
}) => {
  skip(Boolean(process.env.TEST_DATABASE_URL), "ran in the round without TEST_DATABASE_URL");
  const disk = smallDisk() ?? skip(NO_SMALL_DISK);
  onTestFinished(disk.remove);
  const blank = await newStorage({ embedded: true });
  await cp(blank.DATA_DIR, disk.folder, { recursive: true }).finally(blank.remove);
  const { url, stop } = await startEmbeddedDatabase(path.join(disk.folder, "database"));
  const { pool } = connectDatabase({ url, embedded: true });
  onTestFinished(() => disconnectDatabase().then(stop));
  await pool.query("CREATE TABLE notes AS SELECT 'HISPANIC' AS word, 'kept' AS state");

  disk.fill();
  const write = "SELECT pg_switch_wal(); UPDATE notes SET state = 'lost'";
  await expect(pool.query(write)).rejects.toThrow();
  expect(await databaseAnswers()).toBe(false);

  disk.free();
  await expect.poll(databaseAnswers, { timeout: 50_000 }).toBe(true);
  expect((await pool.query("SELECT * FROM notes")).rows).toEqual([{ word: "HISPANIC", state: "kept" }]);
});
