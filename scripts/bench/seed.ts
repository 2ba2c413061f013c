import path from "node:path";
import { connectDatabase, db, disconnectDatabase } from "@/lib/server/db";
import { migrate } from "@/lib/server/migrate";
import { ROOT } from "@/scripts/project";
import { startEmbeddedDatabase } from "@/scripts/site/embedded-database";
import type { TestSite } from "@/tests/support/site";

/** Fills the database of a scratch site that has not started yet. */
export async function seed({ settings }: TestSite, fill: () => Promise<void>): Promise<void> {
  const { DATA_DIR = "", DATABASE_URL = "" } = settings;
  const embedded = DATABASE_URL ? null : await startEmbeddedDatabase(path.join(DATA_DIR, "database"));
  connectDatabase({ url: embedded?.url ?? DATABASE_URL, embedded: embedded !== null });
  try {
    await migrate(path.join(ROOT, "prisma/migrations"));
    await fill();
  } finally {
    await disconnectDatabase();
    await embedded?.stop();
  }
}

/** From 350 towns. Every surname differs, so that no cache of words flatters the PDF. */
export async function addSignatures(count: number): Promise<void> {
  await db().wording.create({ data: { id: "seeded", en: "We ask.", es: "Pedimos." } });
  await db().$executeRaw`
    INSERT INTO "Signature" (id, "firstName", "lastName", email, mailbox, city, town, zip, "showName", language,
      "wordingId", words, "confirmedAt")
    SELECT n, (ARRAY['Ana', 'José', 'Inés', 'Łucja', 'Thảo'])[n % 5 + 1],
      'Ejemplo' || translate(n::text, '0123456789', 'aeinñórstl'), n || '@example.org', n || '@example.org',
      'Villa ' || n % 350, 'villa' || n % 350, '01608', n % 2 = 0, 'es', 'seeded', ' ejemplo ',
      now() - (${count}::int - n) * interval '1 minute'
    FROM generate_series(1, ${count}::int) AS n`;
}
