import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import { hasAccounts } from "@/lib/features/operations/accounts/queries";
import { cutOff } from "@/lib/features/operations/backup/faults";
import { inBlocks, type Source } from "@/lib/features/operations/backup/source";
import { db, pool } from "@/lib/server/db";
import type { Recovery } from "@/lib/server/generated/client";
import type { Job, Lifecycle } from "@/lib/server/lifecycle";
import type { Sql } from "@/lib/server/long-transaction";

// What has arrived waits in the database, which outlasts a crash and is all that Vercel's instances share.

const DAY = 86_400_000;

/** The place of an empty stand-in for a damaged file. */
export const LOST = -1;

export async function stage(name: string, place: number, bytes: Buffer): Promise<void> {
  await pool().query(`INSERT INTO "RecoveryPiece" VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, [
    name,
    place,
    bytes,
  ]);
}

/** Pieces are added in order, so this is also the next one's place. */
export const countPieces = (name: string): Promise<number> => db().recoveryPiece.count({ where: { name } });

export async function unstage(name: string): Promise<void> {
  await db().recoveryPiece.deleteMany({ where: { name } });
}

export class Staged {
  constructor(
    private readonly sql: Sql = pool(),
    private readonly table = `"RecoveryPiece"`,
  ) {}

  async piece(name: string, place = 0): Promise<Buffer | undefined> {
    const select = `SELECT bytes FROM ${this.table} WHERE name = $1 AND place = $2`;
    return (await this.sql.query<{ bytes: Buffer }>(select, [name, place])).rows[0]?.bytes;
  }

  file(name: string, size: number): Source {
    return inBlocks(
      size,
      PIECE_BYTES,
      async (place) => (await this.piece(name, place)) ?? Promise.reject(cutOff()),
    );
  }
}

/** A recovery that is done can be asked about until an owner has signed in, for a day at most. */
export async function findFinished(): Promise<Recovery | null> {
  const where = { proof: { not: null }, touchedAt: { gt: new Date(Date.now() - DAY) } };
  const finished = await db().recovery.findFirst({ where });
  return finished && (await db().signIn.count({ where: { user: { role: "owner" } } })) === 0
    ? finished
    : null;
}

export async function purgeRecovery(): Promise<void> {
  const [recovery, piece] = [
    await db().recovery.findFirst(),
    await db().recoveryPiece.findFirst({ select: { place: true } }),
  ];
  if (!recovery && !piece) return;
  if (recovery && +recovery.touchedAt > Date.now() - DAY && !(await hasAccounts())) return;
  // Deleted rows would stay on the disk, and count against the database's plan.
  if (piece) await db().$executeRaw`TRUNCATE "RecoveryPiece"`;
  if (recovery && !(await findFinished()))
    await db().recovery.deleteMany({ where: { touchedAt: recovery.touchedAt } });
}

const purge: Job = { name: "purge recovery", everySeconds: 600, run: purgeRecovery };

export const lifecycle: Lifecycle = {
  tables: {
    Recovery: { erase: "holds no supporter", purge },
    // Once there is an account, without which nobody is erased.
    RecoveryPiece: { erase: "expires within the hour", purge },
  },
};
