import { findOwn } from "@/lib/features/campaign/petition/same-person";
import { addSignatures, readHeld } from "@/lib/features/campaign/petition/writer";
import { changeQueue } from "@/lib/features/community/moderation/lock";
import { allTables, quoted } from "@/lib/features/operations/backup/catalog";
import { lockSite } from "@/lib/features/operations/backup/lock";
import { db } from "@/lib/server/db";
import type { Sql } from "@/lib/server/long-transaction";

/** With signatures and candles, all that visitors can leave on a site with no account. Each follows what it points to. */
const SENT = {
  Post: "ORDER BY serial",
  Picture: `WHERE "postId" IS NOT NULL`,
  PictureFile: `WHERE "pictureId" IN (SELECT id FROM "Picture" WHERE "postId" IS NOT NULL)`,
  ContactMessage: "ORDER BY serial",
  Volunteer: "ORDER BY serial",
  Wording: "",
  UnconfirmedSignature: "",
  Subscriber: "ORDER BY serial",
  MailedLink: "",
  SubscriptionRequest: "",
  Mail: `WHERE "nextAttemptAt" IS NOT NULL AND kind <> 'account' ORDER BY serial`,
};

/** Sets aside what visitors sent to the new site, and returns the way to add it to the one that comes back. Both join `sql`. */
export async function setAsideSent(sql: Sql): Promise<() => Promise<void>> {
  await lockSite(sql);
  // As JSON, since the tables' types are about to be dropped.
  for (const [table, which] of Object.entries(SENT))
    await sql.query(`CREATE TEMP TABLE "Sent${table}" ON COMMIT DROP AS
      SELECT to_jsonb(live) AS cells FROM "${table}" AS live ${which}`);
  const signatures = await db().signature.findMany({ orderBy: { serial: "asc" } });
  const candles = await db().candleTally.findFirst();

  return async () => {
    const tables = await allTables(sql);
    if ((await sql.query(`SELECT FROM "SentPost" LIMIT 1`)).rowCount)
      await changeQueue(({ revision }) =>
        sql.query(`UPDATE "SentPost" SET cells = cells || $1`, [{ revision }]),
      );
    for (const table of Object.keys(SENT)) {
      const columns = tables.find(({ name }) => name === table)?.columns ?? [];
      const names = columns.flatMap(({ name }) => (name === "serial" ? [] : quoted(name))).join();
      await sql.query(`INSERT INTO "${table}" (${names})
        SELECT ${names} FROM "Sent${table}", jsonb_populate_record(NULL::"${table}", cells) ON CONFLICT DO NOTHING`);
    }
    // The link still works for someone who was a subscriber already.
    await sql.query(`UPDATE "MailedLink" SET subject = id FROM "SentSubscriber", "Subscriber"
      WHERE subject = cells->>'id' AND mailbox = cells->>'mailbox'`);
    const heldBy = await readHeld(signatures.flatMap(({ mailbox }) => mailbox ?? []));
    await addSignatures(signatures.filter((each) => !findOwn(heldBy(each.mailbox), each)));
    await sql.query(`DELETE FROM "Post" USING "SentPost" WHERE id = cells->>'id' AND kind = 'signature'
      AND NOT EXISTS (SELECT FROM "Signature" WHERE "postId" = "Post".id)`);
    const update = { count: { increment: candles?.count } };
    if (candles) await db().candleTally.upsert({ where: { id: candles.id }, create: candles, update });
  };
}
