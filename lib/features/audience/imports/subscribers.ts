import { fullName } from "@/lib/common/text";
import { lockSubscribers } from "@/lib/features/audience/subscribers/requests";
import { removeSubscribers } from "@/lib/features/audience/subscribers/leaving";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { digestOf, recordConsent } from "@/lib/services/mail/consent";
import type { Destination } from "./people";

// A row that an import made was "asked" for at the import's own moment. Any other moment is the person's own request.

/** Gives those who are in another import too. They become what its file alone would have made of them. */
async function handOver(ids: string[], importedAt: Date): Promise<Set<string>> {
  const kept = await db().$queryRaw<{ id: string }[]>`
    WITH heirs AS (
      SELECT heir.* FROM unnest(${ids}::text[]) AS held, LATERAL (
        SELECT other.*, "createdAt" FROM "AlsoImported" AS other JOIN "Import" ON id = "importId"
        WHERE "subscriberId" = held ORDER BY "createdAt" LIMIT 1) AS heir
    ), spent AS (
      DELETE FROM "AlsoImported" WHERE "subscriberId" = ANY(${ids})
        AND ("subscriberId", "importId") IN (SELECT "subscriberId", "importId" FROM heirs)
    ) UPDATE "Subscriber" SET "importId" = heirs."importId", "confirmedAt" = at, language = heirs.language,
        name = heirs.name, town = heirs.town, zip = heirs.zip,
        "askedAt" = CASE WHEN "askedAt" = ${importedAt} THEN heirs."createdAt" ELSE "askedAt" END
      FROM heirs WHERE id = ANY(${ids}) AND id = "subscriberId" RETURNING id`;
  return new Set(kept.map(({ id }) => id));
}

export const subscribers: Destination = {
  lock: lockSubscribers,
  keyOf: ({ mailbox }) => mailbox ?? "",

  async countKnown(people) {
    const rows = await db().$queryRaw<{ mailbox: string }[]>`
      SELECT mailbox FROM "Subscriber"
      WHERE mailbox = ANY(${people.map(({ mailbox }) => mailbox)}::text[]) AND "confirmedAt" IS NOT NULL`;
    return new Map(rows.map(({ mailbox }) => [mailbox, 1]));
  },

  async add(people, { id, createdAt }) {
    await recordConsent(
      people.map(({ mailbox }) => digestOf(mailbox ?? "")),
      { reason: null, source: "import" },
    );
    const rows = people.map((person) => ({ ...person, id: newId(), name: fullName(person) }));
    return db().$executeRaw`
      INSERT INTO "Subscriber" AS listed
        (id, email, mailbox, language, "askedLanguage", "askedAt", "confirmedAt", name, town, zip, source, "importId")
      SELECT id, email, mailbox, language, language, ${createdAt}, at, name, town, zip, 'import', ${id}
      FROM json_to_recordset(${JSON.stringify(rows)}::json)
        AS person (id text, email text, mailbox text, language "Language", at timestamptz, name text, town text, zip text)
      ON CONFLICT (mailbox) DO UPDATE SET email = excluded.email, "confirmedAt" = excluded."confirmedAt",
        name = excluded.name, town = excluded.town, zip = excluded.zip, source = 'import', "importId" = ${id}
      WHERE listed."confirmedAt" IS NULL`;
  },

  async note(people, { id }) {
    const rows = people.map((person) => ({ ...person, name: fullName(person) }));
    await db().$executeRaw`
      INSERT INTO "AlsoImported" ("subscriberId", "importId", language, name, town, zip, at)
      SELECT listed.id, ${id}, language, name, town, zip, at
      FROM json_to_recordset(${JSON.stringify(rows)}::json)
        AS person (mailbox text, language "Language", at timestamptz, name text, town text, zip text),
        LATERAL (SELECT id, "importId" FROM "Subscriber" WHERE mailbox = person.mailbox OFFSET 0) AS listed
      WHERE listed."importId" <> ${id} ON CONFLICT DO NOTHING`;
  },

  countAll: async (importId) =>
    (await db().subscriber.count({ where: { importId } })) +
    (await db().alsoImported.count({ where: { importId } })),

  countFrom: (importId) => db().subscriber.count({ where: { importId, alsoImported: { none: {} } } }),

  async takeBack({ id: importId, createdAt }, take) {
    const batch = await db().subscriber.findMany({
      where: { importId },
      select: { id: true, askedAt: true },
      take,
    });
    if (batch.length === 0) return null;
    const kept = await handOver(
      batch.map(({ id }) => id),
      createdAt,
    );
    const rows = batch.filter(({ id }) => !kept.has(id));
    const asked = rows.filter(({ askedAt }) => +askedAt !== +createdAt);
    // They wait for their own confirmation again, and its link still works.
    await db().subscriber.updateMany({
      where: { id: { in: asked.map(({ id }) => id) } },
      data: { importId: null, confirmedAt: null, source: "updates", name: "", town: "", zip: "" },
    });
    await removeSubscribers(rows.filter((row) => !asked.includes(row)).map(({ id }) => id));
    return rows.length || null;
  },
};
