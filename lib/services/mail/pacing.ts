import { ago, DAY } from "@/lib/common/durations";
import { db, lockUntilCommit } from "@/lib/server/db";
import type { MailShare } from "@/lib/server/generated/client";
import { newId } from "@/lib/server/keys";
import type { Account } from "./account";

/** Where no limit is stated, mailings alone keep to one that a Gmail account bears. */
const ASSUMED_LIMIT = 450;
/** Mailings stop at this share of the limit. The rest is kept for mail that someone waits for. */
const MAILINGS_SHARE = 0.8;
const PASSING_SHARE = 0.1;
const RESERVE = { share: 0.1, most: 20 };

/** How many mails may go in any 24 hours. The reserve and the common places add up to the limit. */
export interface Limits extends Record<MailShare, number> {
  /** A mailing's copy goes only while all mail together is under this. */
  mailings: number;
}

export function limitsOf({ dailyLimit }: Pick<Account, "dailyLimit">): Limits {
  if (dailyLimit === null)
    return { common: Infinity, passing: 0, reserve: 0, mailings: ASSUMED_LIMIT * MAILINGS_SHARE };
  const reserve = Math.min(Math.ceil(dailyLimit * RESERVE.share), RESERVE.most);
  const common = dailyLimit - reserve;
  const passing = Math.floor(dailyLimit * PASSING_SHARE);
  return { common, passing, reserve, mailings: Math.min(common, Math.floor(dailyLimit * MAILINGS_SHARE)) };
}

/** The rounds of one hour, and when the last of them stops counting. */
export interface Spent {
  share: MailShare;
  count: number;
  until: number;
}

export interface Day {
  /** Oldest first, with what any server is sending right now. */
  rounds: Spent[];
  /** How many promised mails have no round yet. */
  promised: number;
  /** The earliest promise that still waits for its first try. */
  earliest: Date | null;
}

/** In one statement, so that a mail that moves from the line to a round is counted once. */
export async function readDay({ withRounds = true } = {}): Promise<Day> {
  const now = new Date();
  const [day] = await db().$queryRaw<[Day]>`
    SELECT (
      SELECT coalesce(json_agg(hours ORDER BY until), '[]') FROM (
        SELECT share, sum(count) AS count, extract(epoch FROM max(at)) * 1000 + ${DAY}::int AS until FROM "MailRound"
        WHERE ${withRounds} AND at > ${new Date(now.getTime() - DAY)} GROUP BY share, date_trunc('hour', at)) AS hours
    ) AS rounds, (
      coalesce((SELECT promised FROM "MailTally"), 0) -
      (SELECT count("promisedAt") FROM "Mail" WHERE "nextAttemptAt" > ${now} AND trouble IS NULL)
    )::int AS promised, (
      SELECT "promisedAt" FROM "Mail" WHERE "promisedAt" IS NOT NULL AND "nextAttemptAt" IS NOT NULL
        AND attempts = 0 AND ("expiresAt" IS NULL OR "expiresAt" > ${now})
      ORDER BY "promisedAt" LIMIT 1
    ) AS earliest`;
  return day;
}

export const spentIn = (rounds: Spent[], only?: MailShare): number =>
  rounds.reduce((sum, { share, count }) => sum + (only && share !== only ? 0 : count), 0);

/** How many more may go now. Below zero after the limit was lowered. */
export interface Room extends Limits {
  /** The common places that no promised mail needs, even if all that may pass it does. */
  unpromised: number;
}

export function roomIn({ rounds, promised }: Day, limits: Limits): Room {
  const [spent, reserved] = [spentIn(rounds), spentIn(rounds, "reserve")];
  const left = limits.common + limits.reserve - spent;
  const common = Math.min(limits.common - (spent - reserved), left);
  const passing = Math.min(limits.passing - spentIn(rounds, "passing"), common);
  return {
    ...{ common, passing },
    unpromised: promised > 0 ? common - promised - Math.max(0, passing) : common,
    reserve: Math.min(limits.reserve - reserved, left),
    mailings: Math.min(limits.mailings - spent, common - promised),
  };
}

/** Counts all mail of the last 24 hours. */
export async function countSpent(): Promise<number> {
  return spentIn((await readDay()).rounds);
}

/** Take it before `readDay` to use or promise a place, or two servers could both have the day's last one. */
export const lockDay = (): Promise<void> => lockUntilCommit("mail pacing");

/** Counts mails before they are sent, so that a crash cannot lead past the limit. Returns the round's id. */
export async function beginRound(count: number, share: MailShare): Promise<string> {
  const id = newId();
  await db().mailRound.createMany({ data: { id, count, share, at: new Date() } });
  return id;
}

/** Gives back the places of the mails that the provider did not take. */
export async function endRound(id: string, count: number): Promise<void> {
  await (count === 0
    ? db().mailRound.deleteMany({ where: { id } })
    : db().mailRound.updateMany({ where: { id }, data: { count, at: new Date() } }));
}

export async function purgeRounds(): Promise<void> {
  await db().mailRound.deleteMany({ where: { at: { lt: ago(DAY) } } });
}
