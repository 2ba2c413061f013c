import { DAY, MINUTE } from "@/lib/common/durations";
import { db } from "@/lib/server/db";
import { type Account, findAccount } from "./account";
import { type Day, type Limits, limitsOf, lockDay, readDay, roomIn, type Spent } from "./pacing";
import { findPause } from "./pause";

// Whoever is told when their mail comes gets a place in one line. Other mail takes only the room that this line does
// not need, or a few passing places a day, which every promise allows for. So nothing can push a promise back.

/** By when a mail will go: null for at once, and "unknown" while the provider is in trouble or slow. */
export type When = Date | "unknown" | null;

export interface Place {
  /** For the mail that takes it. */
  promisedAt: Date;
  when: When;
}

/** A wait that nobody needs to be told of. */
const SOON = 5 * MINUTE;
/** A resting server looks for mail once an hour, so each day of a wait can add this much. */
const SLACK = 70 * MINUTE;

interface Places {
  rounds: Spent[];
  free: number;
  perDay: number;
  /** How many of each day's places others may take first. */
  lost?: number;
}

/** When the mail with so many ahead of it has a place, and how many days of others' turns that takes. */
export function turnOf(
  ahead: number,
  { rounds, free, perDay, lost = 0 }: Places,
): { at: number; days: number } {
  const days = Math.floor(ahead / (perDay - lost));
  let short = (ahead % (perDay - lost)) + lost + 1 - free;
  const freed = short <= 0 ? Date.now() : rounds.find(({ count }) => (short -= count) <= 0)?.until;
  return { at: (freed ?? Date.now() + DAY) + days * DAY, days };
}

function promise(ahead: number, places: Places): Place {
  if (ahead < places.free) return { promisedAt: new Date(), when: null };
  if (places.perDay === 0) return { promisedAt: new Date(), when: "unknown" };
  const { at, days } = turnOf(ahead, places);
  const promisedAt = new Date(at + (days + 1) * SLACK);
  return { promisedAt, when: promisedAt };
}

/** The place that is `further` behind the line's end. */
export function placeInLine(day: Day, limits: Limits, further: number): Place {
  const place = promise(day.promised + further, {
    rounds: day.rounds.filter(({ share }) => share !== "reserve"),
    ...{ free: roomIn(day, limits).common, perDay: limits.common, lost: limits.passing },
  });
  const behind = day.earliest !== null && day.earliest.getTime() < Date.now() - SOON;
  return behind && place.when === null ? { ...place, when: "unknown" } : place;
}

export async function isHeldUp(account: Account): Promise<boolean> {
  if (account.secret === null) return true;
  const pause = await findPause(account);
  return pause !== null && (pause.trouble !== "busy" || pause.until.getTime() > Date.now() + SOON);
}

/** Until the transaction ends, nobody else can use or promise what it finds. */
async function holdDay(): Promise<{ day: Day; limits: Limits; heldUp: boolean }> {
  const account = await findAccount();
  const heldUp = !account || (await isHeldUp(account));
  const limits = limitsOf(account ?? { dailyLimit: null });
  const limited = limits.common < Infinity;
  if (limited) await lockDay();
  return { day: await readDay({ withRounds: limited }), limits, heldUp };
}

/**
 * Gives the next places in the line, by their number from 0, which depend on nobody's address. Call it in the
 * transaction that queues the mails, before that writes to the outbox.
 */
export async function takePlaces(): Promise<(further: number) => Place> {
  const { day, limits, heldUp } = await holdDay();
  return (further) => ({ ...placeInLine(day, limits, further), ...(heldUp && { when: "unknown" }) });
}

export const takePlace = async (): Promise<Place> => (await takePlaces())(0);

/** The same for one account mail, which needs no place in that line: it can count on the reserve. */
export async function promiseAccountMail(): Promise<When> {
  const { day, limits, heldUp } = await holdDay();
  if (heldUp) return "unknown";
  if (limits.common === Infinity) return null;
  const ahead = await db().mail.count({ where: { kind: "account", nextAttemptAt: { lte: new Date() } } });
  const rounds = day.rounds.filter(({ share }) => share === "reserve");
  return promise(ahead, { rounds, free: roomIn(day, limits).reserve, perDay: limits.reserve }).when;
}
