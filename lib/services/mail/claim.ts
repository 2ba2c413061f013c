import { fromNow } from "@/lib/common/durations";
import { transaction } from "@/lib/server/db";
import type { Mail, MailKind, MailShare } from "@/lib/server/generated/client";
import { type Fragment, query, sql } from "@/lib/server/sql";
import { type Account, findAccount } from "./account";
import { beginRound, type Day, limitsOf, lockDay, readDay, type Room, roomIn } from "./pacing";
import { findPause, holdPause, type Pause } from "./pause";

/** Longer than any round. After it, a mail whose sender crashed is tried again. */
const LEASE_MILLISECONDS = 90_000;
const ROUND_SIZE = 50;
const IN_ORDER = sql`ORDER BY "promisedAt", kind, "nextAttemptAt", serial`;
const URGENT: MailKind[] = ["account", "notice", "confirmation", "signature"];
const UNHURRIED: MailKind[] = ["mailing", "counted"];

/** `dueAt` is its place in line, to which it returns if it is not sent. */
export type Claimed = Mail & { dueAt: Date };

export interface Round {
  id: string;
  mails: Claimed[];
  /** The pause that this round's one mail tries to end. */
  after: Pause | null;
}

/** The promised line, or the other mail of one kind. */
type Line = "promised" | MailKind;

async function listDueLines(): Promise<Line[]> {
  const due = sql`"nextAttemptAt" <= ${new Date()} ${IN_ORDER} LIMIT 1`;
  const rows = await query<{ line: Line }>`
    (SELECT 'promised' AS line FROM "Mail" WHERE "promisedAt" IS NOT NULL AND ${due})
    UNION ALL SELECT line::text FROM unnest(enum_range(NULL::"MailKind")) AS line,
      LATERAL (SELECT FROM "Mail" WHERE "promisedAt" IS NULL AND kind = line AND ${due}) AS head`;
  return rows.map(({ line }) => line);
}

/** A mail that someone else is changing is left for the next round, and no later one takes its place. */
function take(which: Fragment, most: number, lease: Date, withStandIns: boolean): Promise<Claimed[]> {
  const now = new Date();
  return query`
    WITH due AS MATERIALIZED (
      SELECT id, "nextAttemptAt" AS at FROM "Mail" WHERE "nextAttemptAt" IS NOT NULL AND id = ANY(ARRAY(
        SELECT id FROM "Mail"
        WHERE ${which} AND "nextAttemptAt" <= ${now} AND ("expiresAt" IS NULL OR "expiresAt" > ${now})
          AND (${withStandIns} OR recipient <> '')
        ${IN_ORDER} LIMIT ${most}))
      FOR UPDATE SKIP LOCKED
    ), taken AS (
      UPDATE "Mail" SET "nextAttemptAt" = ${lease}, attempts = attempts + 1 FROM due WHERE "Mail".id = due.id
      RETURNING "Mail".*, due.at AS "dueAt"
    ) SELECT * FROM taken ORDER BY "promisedAt", kind, "dueAt", serial`;
}

/** Nothing passes a mail whose time has come. A pause has broken that promise already. */
const mayPass = ({ earliest }: Day, paused: boolean): boolean => paused || !earliest || earliest > new Date();

type Turn = [which: Fragment, share: MailShare, most: number];

/** Who may go, in this order. */
function turnsOf(lines: Line[], room: Room, passing: boolean): Turn[] {
  const each = (kinds: MailKind[], share: MailShare, most: number): Turn[] =>
    kinds
      .filter((kind) => lines.includes(kind))
      .map((kind) => [sql`"promisedAt" IS NULL AND kind = ${kind}::"MailKind"`, share, most]);
  const promised = sql`"promisedAt" ${passing ? sql`IS NOT NULL` : sql`<= ${new Date()}`}`;
  return [
    ...each(URGENT, "common", room.unpromised),
    ...each(["account"], "reserve", room.reserve),
    ...each(URGENT, "passing", passing ? room.passing : 0),
    [promised, "common", lines.includes("promised") ? room.common : 0],
    ...each(UNHURRIED, "common", room.mailings),
  ];
}

/** Takes the mails that are next in line and that the day has room for. No other server gets the same. */
export async function claimRound(account: Account): Promise<Round | null> {
  const lines = await listDueLines();
  if (lines.length === 0) return null;
  return transaction(async () => {
    await lockDay();
    const after = await findPause(account);
    if (after && after.until > new Date()) return null;
    const withRounds = account.dailyLimit !== null || UNHURRIED.some((kind) => lines.includes(kind));
    const [day, lease] = [await readDay({ withRounds }), fromNow(LEASE_MILLISECONDS)];
    const room = roomIn(day, limitsOf(account));
    for (const [which, share, most] of turnsOf(lines, room, mayPass(day, after !== null))) {
      // A stand-in cannot show that the provider is back.
      const mails = most > 0 ? await take(which, Math.min(after ? 1 : ROUND_SIZE, most), lease, !after) : [];
      if (mails.length === 0) continue;
      if (after) await holdPause(lease);
      return { id: await beginRound(mails.length, share), mails, after };
    }
    return null;
  });
}

/** A round for one test mail, or null. It gets the room that a notice would: never the reserve, nor a promised place. */
export function beginTrial(account: Account): Promise<string | null> {
  return transaction(async () => {
    await lockDay();
    const [day, stored] = [await readDay(), await findAccount()];
    const room = roomIn(day, limitsOf(account));
    if (room.unpromised > 0) return beginRound(1, "common");
    const paused = stored !== null && (await findPause(stored)) !== null;
    return room.passing > 0 && mayPass(day, paused) ? beginRound(1, "passing") : null;
  });
}
