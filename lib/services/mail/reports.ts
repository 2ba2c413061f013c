import { ago, DAY, HOUR, MINUTE } from "@/lib/common/durations";
import { db } from "@/lib/server/db";
import type { MailWatch } from "@/lib/server/generated/client";
import { findAccount } from "./account";
import { actOn, type Listener, resendDropped, type StopMailing } from "./outcomes";
import { apiOf, prepareAccount } from "./providers/choose";
import { failureOf, Refused } from "./providers/https";
import { REPORTED_DAYS } from "./providers/transport";

// Asks Brevo or Resend what became of the mail that it took. Polling needs nothing set up there, and keeps alive a
// key that Brevo would end after 90 idle days.

const THE_WATCH = { id: 1 };
const LONGEST_GAP = 5 * MINUTE;
/** A report can come in behind newer ones. */
const OVERLAP = 10 * MINUTE;
/** How often all reports are read, however many pages they fill: a complaint can come days after its mail. */
const SWEEP_GAP = 3 * HOUR;
const READ_MILLISECONDS = 6000;

export const findWatch = (): Promise<MailWatch | null> => db().mailWatch.findUnique({ where: THE_WATCH });

export async function forgetWatch(): Promise<void> {
  await db().mailWatch.deleteMany();
}

async function whenLastSent(): Promise<Date | null> {
  const [row] = await db().$queryRaw<{ at: Date | null }[]>`
    SELECT greatest((SELECT max(at) FROM "MailRound"), (SELECT max("countedAt") FROM "Mail")) AS at`;
  return row?.at ?? null;
}

/** Of several servers, one is told yes. Either side of now, in case the clock was once wrong. */
async function claimReading(gap: number): Promise<boolean> {
  const now = Date.now();
  const changed = await db().$executeRaw`
    INSERT INTO "MailWatch" (id, "triedAt") VALUES (1, ${new Date(now)})
    ON CONFLICT (id) DO UPDATE SET "triedAt" = excluded."triedAt"
    WHERE "MailWatch"."triedAt" NOT BETWEEN ${new Date(now - gap + 1)} AND ${new Date(now + HOUR)}`;
  return changed === 1;
}

/** Reads what is new, and then goes on with the sweep if one is due. Says where that left things. */
async function read(listener: Listener, watch: MailWatch | null): Promise<Partial<MailWatch>> {
  const [{ api }, start, end] = [listener, new Date(), performance.now() + READ_MILLISECONDS];
  const oldest = +start - REPORTED_DAYS * DAY;
  let pages = 0;

  /** Gives the cursor at which it stopped, or none if it came to the end. */
  async function readBackTo(since: number, cursor?: string): Promise<string | undefined> {
    const { reports, next } = await api.readReports(cursor);
    pages++;
    await actOn(
      reports.filter(({ at }) => !(+at < oldest)),
      listener,
    );
    const last = Number(reports.at(-1)?.at);
    if (!next || last < oldest) return undefined;
    return last < since || performance.now() > end ? next : readBackTo(since, next);
  }

  let cursor = await readBackTo(Number(watch?.readAt ?? start) - OVERLAP);
  const sweeps = +start - Number(watch?.sweptAt ?? 0) > SWEEP_GAP;
  if (cursor && sweeps) cursor = await readBackTo(oldest, watch?.cursor ?? cursor);
  if (!cursor) await resendDropped();
  if (!watch?.readAt) {
    // For an account that was in use before the site listened to it.
    await prepareAccount(listener.account);
    await actOn((await api.listBlocked?.().catch(() => [])) ?? [], listener);
  }
  return {
    ...(cursor ? { cursor: sweeps ? cursor : null } : { cursor: null, sweptAt: start }),
    ...{ readAt: start, trouble: null },
    triedAt: new Date(+start + (pages - 1) * api.pageSeconds * 1000),
  };
}

/** Often while mail is going out, and less as the last one ages. `now` is for an account that is about to be left. */
export async function readReports(stop: StopMailing, { now = false } = {}): Promise<void> {
  const account = await findAccount();
  const api = account && apiOf(account);
  if (!account || !api) return;
  const [lastSent, watch] = [await whenLastSent(), await findWatch()];
  if (!lastSent && !api.rejectsLater) return;
  const eased = watch?.trouble === "sendOnly" ? LONGEST_GAP : (Date.now() - Number(lastSent)) / 10;
  const gap = Math.max(api.pageSeconds * 1000, Math.min(Math.round(eased), LONGEST_GAP));
  if (!now && !(await claimReading(gap))) return;
  const data = await read({ account, api, stop }, watch).catch((error: unknown) => {
    const known = error instanceof Refused && error.failure.trouble === watch?.trouble;
    const { trouble } = known ? error.failure : failureOf(error, "mail reports not read");
    return { trouble, cursor: trouble === "busy" ? undefined : null };
  });
  await db().mailWatch.updateMany({ data });
}

/** Up to when the site knows what became of its mail. Null if the provider does not or cannot say. */
export async function heardUntil(): Promise<Date | null> {
  const [account, watch] = [await findAccount(), await findWatch()];
  if (!account || !apiOf(account) || (watch?.trouble && watch.trouble !== "busy")) return null;
  // A bounce takes some seconds to come back.
  return new Date(Number(watch?.readAt ?? 0) - 3000);
}

export async function purgeReports(): Promise<void> {
  await db().mailReport.deleteMany({ where: { at: { lt: ago(2 * REPORTED_DAYS * DAY) } } });
}
