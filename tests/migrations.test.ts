import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { connectDatabase, disconnectDatabase } from "@/lib/server/db";
import { migrate } from "@/lib/server/migrate";
import { MIGRATIONS } from "./support/database";
import { newStorage } from "./support/storage";

// Prisma's own tools need connections of their own, so this runs on a PostgreSQL server only.
test.runIf(process.env.TEST_DATABASE_URL)(
  "Prisma finds the migrations applied and equal to the schema",
  async () => {
    const { DATABASE_URL, remove } = await newStorage();
    onTestFinished(remove);
    connectDatabase({ url: DATABASE_URL, embedded: false });
    await Promise.all([migrate(MIGRATIONS), migrate(MIGRATIONS)]).finally(disconnectDatabase);
    const prisma = async (words: string) => {
      const cli = path.resolve("node_modules/prisma/build/index.js");
      return (
        await promisify(execFile)(process.execPath, [cli, ...words.split(" ")], {
          env: { ...process.env, DATABASE_URL },
        })
      ).stdout;
    };
    expect(await prisma("migrate status")).toContain("up to date");
    expect(await prisma("migrate diff --from-config-datasource --to-schema prisma/schema")).toContain(
      "No difference",
    );
  },
);
