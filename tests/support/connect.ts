import path from "node:path";
import pg from "pg";
import { startEmbeddedDatabase } from "@/lib/host/embedded-database";
import { connectDatabase, disconnectDatabase } from "@/lib/server/db";
import type { Template } from "./storage";

const startEmbedded = (dataDir: string) =>
  startEmbeddedDatabase(path.join(dataDir, "database"), { flush: false });

/** Points this process's `db()` at a storage that no site is using. Returns the way to let it go. */
export async function connectTo({ DATA_DIR = "", DATABASE_URL = "" }: Partial<Template>) {
  const embedded = DATABASE_URL ? null : await startEmbedded(DATA_DIR);
  connectDatabase({ url: embedded?.url ?? DATABASE_URL, embedded: embedded !== null });
  return async () => {
    await disconnectDatabase();
    await embedded?.stop();
  };
}

/** Works in the database of a storage that no site is using. */
export async function inDatabase<Result>(
  { DATA_DIR = "", DATABASE_URL = "" }: Partial<Template>,
  work: (client: pg.Client) => Promise<Result>,
) {
  const embedded = DATABASE_URL ? null : await startEmbedded(DATA_DIR);
  const client = new pg.Client(embedded?.url ?? DATABASE_URL);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
    await embedded?.stop();
  }
}
