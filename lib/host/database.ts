import { existsSync } from "node:fs";
import path from "node:path";
import { seedNewSite } from "@/lib/features/operations/setup/seed";
import { needsIpv6 } from "@/lib/server/database-url";
import { connectDatabase, disconnectDatabase } from "@/lib/server/db";
import { env, onVercel, SetupError } from "@/lib/server/env";
import { migrate } from "@/lib/server/migrate";
import { MIGRATIONS } from "./root";
import { backUpBeforeUpgrade } from "./backups";
import { closeDataApi } from "./data-api";
import { dataFolder } from "./data-folder";
import { startEmbeddedDatabase } from "./embedded-database";

function adviceOn(url: string, code = ""): string {
  if (/CERT|SIGNATURE/.test(code)) return "Set DATABASE_CA to the certificate that its provider publishes.";
  if (needsIpv6(url))
    return "That address needs IPv6. Use the pooler's, from Connect in Supabase's dashboard.";
  return "Check the address, and that PostgreSQL is running.";
}

async function connectToServer(url: string): Promise<void> {
  try {
    await connectDatabase({ url, embedded: false }).pool.query("SELECT 1");
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `The database at DATABASE_URL does not answer (${message || code}). ${adviceOn(url, code)}`,
    );
  }
}

async function connectToEmbedded(): Promise<() => Promise<void>> {
  const folder = path.join(dataFolder(), "database");
  if (!existsSync(folder)) console.error("Creating the database. This takes a few seconds, once.");
  const { url, stop } = await startEmbeddedDatabase(folder, { flush: env().DATABASE_FLUSH === "on" });
  connectDatabase({ url, embedded: true });
  return stop;
}

/** Connects, and changes nothing. Returns the way to close. If embedded, hold DATA_DIR first. */
export async function connectToDatabase(url = env().DATABASE_URL): Promise<() => Promise<void>> {
  const stop = url ? await connectToServer(url) : await connectToEmbedded();
  return async () => {
    await disconnectDatabase();
    await stop?.();
  };
}

/** Connects as `connectToDatabase` does, then backs up and migrates an older site, or seeds a new one. */
export async function openDatabase(url = env().DATABASE_URL): Promise<() => Promise<void>> {
  const close = await connectToDatabase(url);
  try {
    if (!onVercel()) await backUpBeforeUpgrade(MIGRATIONS);
    await closeDataApi();
    await migrate(MIGRATIONS);
    await seedNewSite();
    return close;
  } catch (error) {
    await close();
    throw error;
  }
}
