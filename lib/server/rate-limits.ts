import { MINUTE } from "@/lib/common/durations";
import type { MessageKey } from "@/lib/i18n/translator";
import { db, pool } from "./db";
import { secretDigest } from "./keys";
import { Refusal } from "./refusal";
import { together } from "./together";

/** How many mails of one kind a form may send to a mailbox that confirms none of them. */
export const MAILS_A_DAY = 5;

const LIMITS = {
  publicForm: { limit: 60, minutes: 10, message: "errors.tooManyPosts" },
  // A whole vigil may share one Wi-Fi.
  signature: { limit: 300, minutes: 10, message: "errors.tooManyPosts" },
  // Counted apart, so that candles and searches at a vigil use up nobody's messages.
  candle: { limit: 60, minutes: 10, message: "errors.tooManyPosts" },
  search: { limit: 60, minutes: 10, message: "search.tooMany" },
  // For each device, which may send a whole day's at once.
  collected: { limit: 1000, minutes: 10, message: "errors.tooManyPosts" },
  // Counted apart, so that a vigil on the family's carrier address cannot lock them out.
  accountForm: { limit: 60, minutes: 10, message: "errors.tooManyPosts" },
  failedSignIn: { limit: 10, minutes: 15, message: "errors.tooManySignIns" },
  unrequestedMail: { limit: MAILS_A_DAY, minutes: 24 * 60, message: "mail.tooMany" },
} satisfies Record<string, { limit: number; minutes: number; message: MessageKey }>;

export type LimitName = keyof typeof LIMITS;

const keyOf = (name: LimitName, who: string): string => `${name}:${secretDigest(who)}`;

interface Count {
  key: string;
  points: number;
  expire: number;
}

/** Tries that arrive together share one commit. Gives each its number in its key's period, and that period's end. */
const countTry = together(async (tries: Omit<Count, "points">[]): Promise<Count[]> => {
  // In the keys' order, so that two servers cannot wait for each other.
  const { rows } = await pool().query<Count>(
    `INSERT INTO "RateLimit" AS counted (key, points, expire)
     SELECT key, count(*), min(expire) FROM unnest($1::text[], $2::bigint[]) AS try (key, expire) GROUP BY key ORDER BY key
     ON CONFLICT (key) DO UPDATE
     SET points = excluded.points + CASE WHEN counted.expire <= $3 THEN 0 ELSE counted.points END,
       expire = CASE WHEN counted.expire <= $3 THEN excluded.expire ELSE counted.expire END
     RETURNING key, points, expire::float8`,
    [tries.map(({ key }) => key), tries.map(({ expire }) => expire), Date.now()],
  );
  const counts = new Map(rows.map((row) => [row.key, row]));
  return tries.map(({ key }, place) => {
    const { points, expire } = counts.get(key) as Count;
    return {
      key,
      expire,
      points: points - tries.slice(place + 1).filter((later) => later.key === key).length,
    };
  });
});

/** Counts one try by `who`, who is stored only hashed, and refuses past the limit. Not inside a transaction. */
export async function requireWithinLimit(name: LimitName, who: string): Promise<void> {
  const { limit, minutes, message } = LIMITS[name];
  const { points, expire } = await countTry({ key: keyOf(name, who), expire: Date.now() + minutes * MINUTE });
  if (points <= limit) return;
  const retryAfterSeconds = Math.max(1, Math.ceil((expire - Date.now()) / 1000));
  throw new Refusal(429, message, { values: { limit, minutes }, retryAfterSeconds });
}

export async function forgetTries(name: LimitName, who: string): Promise<void> {
  await db().rateLimit.deleteMany({ where: { key: keyOf(name, who) } });
}

export async function purgeRateLimits(): Promise<void> {
  await db().rateLimit.deleteMany({ where: { expire: { lt: Date.now() } } });
}
