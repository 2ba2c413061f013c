import path from "node:path";
import { endMailing } from "@/lib/features/audience/mailings/commands";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import { BackupFile } from "@/lib/features/operations/backup/backup-file";
import { damaged } from "@/lib/features/operations/backup/faults";
import type { Manifest } from "@/lib/features/operations/backup/format";
import type { Contents } from "@/lib/features/operations/backup/load";
import { laterMigrations, restoreWithin } from "@/lib/features/operations/backup/restore";
import { db } from "@/lib/server/db";
import { env, onVercel } from "@/lib/server/env";
import { codeOf, log } from "@/lib/server/log";
import { joinTransaction } from "@/lib/server/long-transaction";
import { changeSchema, type Migration, readMigrations } from "@/lib/server/migrate";
import { WAITING } from "@/lib/services/mail/outbox";
import { taken } from "./access";
import type { Outcome } from "./report";
import type { Progress } from "./schema";
import { LOST, Staged } from "./staging";
import { setAsideSent } from "./visitors";

/** The restore drops all that is in the site's schema, so what it reads from stands in this one meanwhile. */
const ASIDE = "presente_recovery";
/** The mail that waited in an older backup has been sent since, or is no longer expected. */
const STALE_MAIL_MILLISECONDS = 2 * 86_400_000;
const DEADLOCK = "40P01";

export interface Arrived {
  name: string;
  size: number;
  key?: string;
}

const knownMigrations = (): Promise<Migration[]> =>
  readMigrations(path.join(/* turbopackIgnore: true */ process.cwd(), "prisma/migrations"));

export async function openArrived({ name, size, key }: Arrived): Promise<[BackupFile, Manifest]> {
  const backup = await BackupFile.open(new Staged().file(name, size), key);
  const manifest = await backup.manifest();
  laterMigrations(await knownMigrations(), manifest);
  return [backup, manifest];
}

/** Says how many mails that is. */
async function giveUpWaitingMail(): Promise<number> {
  const now = new Date();
  const where = { ...WAITING, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
  let count = await db().mail.count({ where: { ...where, recipient: { not: "" } } });
  for (const { id, uncopied } of await db().mailing.findMany({ where: { uncopied: { gt: 0 } } })) {
    count += uncopied;
    await endMailing(id);
  }
  await db().mail.updateMany({ where, data: { expiresAt: now } });
  return count;
}

/** Puts the former site in this one's place, all or nothing. `adopt` runs in the same transaction. */
export async function finish(
  arrived: Arrived,
  proof: string,
  adopt: () => Promise<void>,
): Promise<Progress | undefined> {
  const [[checked, manifest], known] = [await openArrived(arrived), await knownMigrations()];
  await checked.checkRows(manifest);
  const invitations = await db().invitation.findMany();
  try {
    await changeSchema(async (sql) => {
      // The lock of `changeAccounts`.
      await sql.query("SELECT pg_advisory_xact_lock(hashtext('accounts'))");
      if ((await sql.query(`SELECT FROM "User" LIMIT 1`)).rowCount) throw taken();
      await sql.query(`CREATE SCHEMA ${ASIDE}; ALTER TABLE "RecoveryPiece" SET SCHEMA ${ASIDE}`);
      const staged = new Staged(sql, `${ASIDE}."RecoveryPiece"`);
      const backup = await BackupFile.open(staged.file(arrived.name, arrived.size), arrived.key);
      const lost = new Set<string>();
      const contents: Contents = {
        rows: (table) => backup.rows(table),
        async value(checksum) {
          if (backup.holds(checksum)) return backup.value(checksum);
          const bytes = await staged.piece(checksum);
          if (!bytes) lost.add(checksum);
          return bytes ?? (await staged.piece(checksum, LOST)) ?? backup.value(checksum);
        },
      };
      const addSent = await joinTransaction(sql, () => setAsideSent(sql));
      const { wasInUse } = await restoreWithin(
        sql,
        contents,
        manifest,
        known,
        onVercel() ? "drop" : "back up",
      );
      await sql.query(`DROP SCHEMA ${ASIDE} CASCADE`);
      await joinTransaction(sql, async () => {
        await adopt();
        // A site that never had an owner still needs its way in.
        if (!(await hasAccounts()))
          await db().invitation.createMany({ data: invitations, skipDuplicates: true });
        const { createdAt: madeAt, siteUrl } = manifest;
        const unsent =
          Date.now() - Date.parse(madeAt) > STALE_MAIL_MILLISECONDS ? await giveUpWaitingMail() : 0;
        await addSent();
        // This may be a rehearsal, whose calls would hide the silence of the real site.
        if (siteUrl !== env().SITE_URL) await db().heartbeat.updateMany({ data: { sealed: "" } });
        const outcome: Outcome = { madeAt, siteUrl, unsent, lost: lost.size, wasInUse };
        const data = { touchedAt: new Date(), proof, outcome };
        await db().recovery.upsert({ where: { id: 1 }, create: { id: 1, ...data }, update: data });
      });
    });
  } catch (error) {
    const code = codeOf(error as Error) ?? "";
    // A visitor's request was in the way.
    if (code === DEADLOCK) return { done: false, share: 1 };
    throw /^2[23]\w{3}$/.test(code) ? damaged("the database refuses its rows") : error;
  }
  log("info", "site recovered", { madeAt: manifest.createdAt });
}
