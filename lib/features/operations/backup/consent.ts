import { mailboxOf } from "@/lib/common/mailbox";
import { takeOffLists } from "@/lib/features/audience/subscribers/leaving";
import { eraseRows } from "@/lib/features/audience/supporters/erase";
import { eraseNamesGivenUnder } from "@/lib/features/campaign/coming/commands";
import { eraseWithoutAddress } from "@/lib/features/campaign/petition/commands";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { joinTransaction, type Sql } from "@/lib/server/long-transaction";
import type { Migration } from "@/lib/server/migrate";
import { type Fragment, identifier, query, sql } from "@/lib/server/sql";
import { digestOf, forgetErasedYeses, OWN_YES, STANDING_NOS } from "@/lib/services/mail/consent";
import { allTables, keptTables, quoted, type Table } from "./catalog";

// A restore turns a site back, but not what people have since asked of it. What the replaced site knew of that is
// set aside and applied to the restored one, in the restore's own transaction.

const SET_ASIDE = {
  Consent: `SELECT * FROM "Consent"`,
  UnsubscribeKey: `SELECT * FROM "UnsubscribeKey"`,
  Leaver: `SELECT * FROM "Leaver"`,
  // Or a complaint would be read again, and stop someone who has since returned.
  MailReport: `SELECT * FROM "MailReport"`,
  Subscriber: `SELECT * FROM "Subscriber" WHERE suppression_digest(mailbox) IN (
    SELECT digest FROM "Consent" WHERE reason = 'erased') AND "confirmedAt" IS NOT NULL AND "importId" IS NULL`,
  Signature: `SELECT id FROM "Signature" WHERE mailbox IS NULL`,
};
type Name = keyof typeof SET_ASIDE;

const ADDRESS_COLUMNS = ["email", "mailbox", "recipient", "replyTo"];

/** As JSON, since the tables' types are about to be dropped. Says whether the site had a record of consent. */
export async function setAsideConsent(connection: Sql, known: Migration[]): Promise<boolean> {
  const tables = (await allTables(connection)).map(({ name }) => name);
  if (!tables.includes("Consent")) {
    const upgrade = known.find(({ name }) => name === "20261231120001_consent");
    if (!upgrade || !tables.includes("Suppression")) return false;
    await connection.query(upgrade.script);
  }
  const lacking = tables.includes("MailReport") ? undefined : "MailReport";
  for (const [name, rows] of Object.entries(SET_ASIDE)) {
    await connection.query(`CREATE TEMP TABLE ${quoted(`Replaced${name}`)} ON COMMIT DROP AS
      SELECT to_jsonb(live) AS cells FROM (${lacking === name ? "SELECT WHERE false" : rows}) AS live`);
  }
  return true;
}

const replaced = (name: Name): Fragment => sql`(SELECT live.* FROM ${identifier(`Replaced${name}`)},
  jsonb_populate_record(NULL::${identifier(name)}, cells) AS live) AS replaced`;

const putBack = (name: Name): Fragment =>
  sql`INSERT INTO ${identifier(name)} SELECT * FROM ${replaced(name)} ON CONFLICT DO NOTHING`;

const digestsOf = async (rows: Fragment): Promise<string[]> =>
  (await query<{ digest: string }>`${rows}`).map(({ digest }) => digest);

/** An erasure kept no address, so the restored site's addresses are tried against its digest. */
async function addressesOf(digests: Set<string>, tables: Table[]): Promise<string[]> {
  const found = new Map<string, string>();
  for (const table of tables) {
    for (const { name } of table.columns.filter((column) => ADDRESS_COLUMNS.includes(column.name))) {
      const rows = await query<{ email: string }>`
        SELECT DISTINCT ${identifier(name)} AS email FROM ${identifier(table.name)} WHERE ${identifier(name)} <> ''`;
      for (const { email } of rows) {
        const digest = digestOf(mailboxOf(email));
        if (digests.has(digest)) found.set(digest, email);
      }
    }
  }
  return [...found.values()];
}

async function eraseAgain(digests: string[], tables: Table[]): Promise<void> {
  for (const email of await addressesOf(new Set(digests), tables)) await eraseRows(email);
  await eraseNamesGivenUnder(digests);
  // A signer with no address is known by name and town. A namesake who was not erased is still on the replaced site.
  const signatures = await query<{ id: string }>`
    SELECT id FROM "Signature" WHERE mailbox IS NULL AND suppression_digest(words) = ANY(${digests})
    EXCEPT SELECT id FROM ${replaced("Signature")}`;
  if (signatures.length > 0) await eraseWithoutAddress(signatures.map(({ id }) => id));
  await query`DELETE FROM "Post" WHERE serial < 0 AND suppression_digest('post ' || id || ' ' || message) = ANY(${digests})`;
  await forgetErasedYeses(digests);
  // Whoever subscribed anew after their erasure does not lose that with their old row.
  const returned = await query<{ cells: Prisma.SubscriberCreateManyInput }>`
    SELECT jsonb_strip_nulls(to_jsonb(replaced)) - 'serial' AS cells FROM ${replaced("Subscriber")}
    WHERE suppression_digest(mailbox) = ANY(${digests})`;
  await db().subscriber.createMany({ data: returned.map(({ cells }) => cells), skipDuplicates: true });
}

/** Call it once the backup is loaded and upgraded. */
export async function applyConsent(connection: Sql): Promise<void> {
  const tables = await keptTables(connection);
  await joinTransaction(connection, async () => {
    // A backup that knows of an erasure, or of a later yes, holds only what the person gave afterwards.
    const erased = await digestsOf(sql`
      SELECT DISTINCT digest FROM ${replaced("Consent")} WHERE reason = 'erased' AND NOT EXISTS (
        SELECT FROM "Consent" WHERE digest = replaced.digest AND at >= replaced.at AND (reason = 'erased' OR ${OWN_YES}))`);
    const left = await digestsOf(sql`
      WITH added AS (${putBack("Consent")} RETURNING digest, reason)
      SELECT DISTINCT digest FROM added WHERE reason IS NOT NULL`);
    if (erased.length > 0) await eraseAgain(erased, tables);
    for (const name of ["UnsubscribeKey", "Leaver", "MailReport"] as const) await query`${putBack(name)}`;
    await takeOffLists(
      await digestsOf(
        sql`SELECT DISTINCT digest FROM ${STANDING_NOS} AS refusal WHERE digest = ANY(${left})`,
      ),
    );
  });
}
