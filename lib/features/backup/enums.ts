import type { Migration } from "@/lib/server/migrate";

const ADDITION = /ALTER TYPE "(\w+)" ADD VALUE ('[^']*');/g;

/**
 * Before version 17, PostgreSQL refuses an enum value in the transaction that added it, and a restore must
 * load rows in that very transaction. Values that a type is created with are fine, so each addition is moved
 * into the type's creation. Prisma removes a value by creating the type again as NAME_new.
 */
export function withWholeEnums(migrations: Migration[]): Migration[] {
  const moved: Migration[] = [];
  for (const migration of migrations) {
    moved.push({ ...migration, script: migration.script.replace(ADDITION, "") });
    for (const [, type, value] of migration.script.matchAll(ADDITION)) {
      const creation = new RegExp(`(CREATE TYPE "${type}(?:_new)?" AS ENUM \\([^)]*)\\)`);
      const creator = moved.findLast(({ script }) => creation.test(script));
      if (!creator) throw new Error(`No migration creates the type ${type}.`);
      creator.script = creator.script.replace(creation, (_, start: string) => `${start}, ${value})`);
    }
  }
  return moved;
}
