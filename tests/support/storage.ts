import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { ROOT } from "@/lib/host/root";
import { startEmbeddedDatabase } from "@/lib/host/embedded-database";

const server = () => process.env.TEST_DATABASE_URL;
const BLANK = path.join(ROOT, "node_modules/.cache/blank-database");

export interface Storage {
  DATA_DIR: string;
  /** Empty for the embedded database. */
  DATABASE_URL: string;
  remove: () => Promise<void>;
}

export type Template = Omit<Storage, "remove">;

async function onServer(sql: string) {
  const client = new pg.Client(server());
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Creating an embedded database takes seconds, so an empty one is made once and copied. */
async function copyBlankDatabase(folder: string) {
  if (!existsSync(BLANK)) {
    await mkdir(path.dirname(BLANK), { recursive: true });
    const mine = `${BLANK}-${randomBytes(4).toString("hex")}`;
    await (await startEmbeddedDatabase(mine, { flush: false })).stop();
    await rename(mine, BLANK).catch(() => rm(mine, { recursive: true }));
  }
  await cp(BLANK, folder, { recursive: true });
}

/** A scratch DATA_DIR and a database, embedded or on the server in TEST_DATABASE_URL: empty, or a template's copy. */
export async function newStorage({ embedded = !server() } = {}, template?: Template): Promise<Storage> {
  const DATA_DIR = await mkdtemp(path.join(os.tmpdir(), "presente-test-"));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true });
  if (embedded) {
    if (template) await cp(template.DATA_DIR, DATA_DIR, { recursive: true });
    else await copyBlankDatabase(path.join(DATA_DIR, "database"));
    return { DATA_DIR, DATABASE_URL: "", remove: removeFolder };
  }
  const name = `presente_test_${randomBytes(6).toString("hex")}`;
  const source = template ? `TEMPLATE ${new URL(template.DATABASE_URL).pathname.slice(1)}` : "";
  await onServer(`CREATE DATABASE ${name} ${source}`);
  return {
    DATA_DIR,
    DATABASE_URL: Object.assign(new URL(server() ?? ""), { pathname: name }).href,
    remove: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`).then(removeFolder),
  };
}
