import { expect, test } from "vitest";
import { lifecycles } from "@/generated/lifecycles";
import { erase } from "@/lib/features/audience/supporters/erase";
import { seedNewSite } from "@/lib/features/operations/setup/seed";
import { removeSample } from "@/lib/features/operations/setup/remove-sample";
import { db } from "@/lib/server/db";
import { Prisma } from "@/lib/server/generated/client";
import { withDatabase } from "@/tests/support/database";
import { JOBS } from "./declared";

withDatabase();

const MODELS = Object.keys(Prisma.ModelName).filter((name) => name !== "CountedSignature");
const declarations = lifecycles.flatMap(({ tables = {} }) => Object.entries(tables));
const declared = Object.fromEntries(declarations);
const columnsOf = (model) => Object.keys(Prisma[`${model}ScalarFieldEnum`]);
const having = (column) => MODELS.filter((model) => columnsOf(model).some((name) => column.test(name)));
const ADDRESS = /email|mailbox|recipient|replyTo/i;

async function withRows(models, where = "true") {
  const found = [];
  for (const model of models) {
    const rows = await db().$queryRawUnsafe(`SELECT 1 FROM "${model}" WHERE ${where}`);
    if (rows.length > 0) found.push(model);
  }
  return found;
}

/** One row with `email` as its address and anything in the other columns, after the rows that it refers to. */
async function insertRow(model, email) {
  const parents = await db().$queryRaw`
    SELECT parent.relname::text AS name FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
    WHERE conrelid = ${`"${model}"`}::text::regclass AND confrelid <> conrelid`;
  for (const { name } of parents) await insertRow(name, email);
  const columns = await db().$queryRaw`
    SELECT column_name::text AS name, data_type::text AS type, udt_name::text AS udt,
      is_nullable = 'NO' AND column_default IS NULL AS needed
    FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = ${model}`;
  const filled = columns.filter(({ name, needed }) => needed || ADDRESS.test(name));
  const values = filled.map(({ name, type, udt }) => {
    if (ADDRESS.test(name)) return `'${name === "mailbox" ? "anaprueba@gmail.com" : email}'`;
    if (type === "USER-DEFINED") return `enum_first(NULL::"${udt}")`;
    return type.startsWith("timestamp") ? "now()" : "'1'";
  });
  await db().$executeRawUnsafe(
    `INSERT INTO "${model}" (${filled.map(({ name }) => `"${name}"`)}) VALUES (${values}) ON CONFLICT DO NOTHING`,
  );
}

test("one feature says of each table how it is erased and how long it is kept", () => {
  expect(declarations.map(([model]) => model).sort()).toEqual(MODELS.toSorted());
});

test("a table whose rows expire, or go to the trash, names the job that purges it", () => {
  expect(having(/^(expire|expiresAt|deletedAt)$/).filter((model) => !declared[model].purge.run)).toEqual([]);
});

test("a table that goes with another is deleted by its cascade", async () => {
  const cascades = await db().$queryRaw`
    SELECT replace(conrelid::regclass || ' with ' || confrelid::regclass, '"', '') AS pair
    FROM pg_constraint WHERE confdeltype = 'c'`;
  const claimed = declarations.flatMap(([model, { erase, purge }]) =>
    [erase, purge].flatMap((rule) => (rule.with ? `${model} with ${rule.with}` : [])),
  );
  expect(cascades.map(({ pair }) => pair)).toEqual(expect.arrayContaining(claimed));
});

test("no two jobs share a name, by which their last runs are kept", () => {
  expect(new Set(JOBS.map(({ name }) => name)).size).toBe(JOBS.length);
});

test("a new site has sample rows in every table that can mark them, and publishing leaves none", async () => {
  const marked = having(/^sample$/);
  await seedNewSite();
  expect(await withRows(marked, "sample")).toEqual(marked);
  await removeSample();
  expect(await withRows(marked, "sample")).toEqual([]);
});

test("erasure empties every table with an address, in any spelling, but for accounts and officials", async () => {
  const holders = having(ADDRESS);
  for (const model of holders) await insertRow(model, "ana.prueba+vigil@googlemail.com");
  expect(await erase("someone.else@gmail.com")).toBe(0);
  expect(await withRows(holders)).toEqual(holders);
  await erase("anaprueba@gmail.com");
  // The recovery key's `recipient` is age's word for a public key.
  expect((await withRows(holders)).sort()).toEqual(["Legislator", "Official", "RecoveryKey", "User"]);
});
