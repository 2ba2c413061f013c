import { DateTime } from "luxon";
import { ago, DAY, fromNow } from "@/lib/common/durations";
import { mailboxOf } from "@/lib/common/mailbox";
import { fullName } from "@/lib/common/text";
import { voidCollected } from "@/lib/features/campaign/petition/changes";
import { isSameName } from "@/lib/features/campaign/petition/same-person";
import { arrivesVoided, dropTrials } from "@/lib/features/campaign/petition/trials";
import { addSignatures, lockSignatures } from "@/lib/features/campaign/petition/writer";
import { subscribeAlso } from "@/lib/features/audience/subscribers/commands";
import { getClosing, getTimeZone } from "@/lib/features/content/site/queries";
import { db, transaction } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { digest, newId, newKey } from "@/lib/server/keys";
import { expiring, type Lifecycle } from "@/lib/server/lifecycle";
import { requireWithinLimit } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";
import { requireCollector, showPetition } from "./queries";
import { type CollectedSignature, KEY_DAYS } from "./schema";

/** How long a device may lie in a drawer, and still have its dates believed and its repeats known. */
const YEAR = 365 * DAY;

async function endKeys(where: Prisma.CollectorWhereInput): Promise<void> {
  const now = new Date();
  await db().collector.updateMany({ where: { ...where, expiresAt: { gt: now } }, data: { expiresAt: now } });
}

/** Gives the device's key, which is stored only as a digest. */
export async function startCollecting(userId: string, label: string, replaces?: string): Promise<string> {
  if (replaces) await endKeys({ keyHash: digest(replaces) });
  const key = newKey();
  const expiresAt = fromNow(KEY_DAYS * DAY);
  await db().collector.create({ data: { id: newId(), keyHash: digest(key), label, userId, expiresAt } });
  return key;
}

/** Ends a device's key. Voiding spares whoever has since confirmed online. */
export function stopCollecting(id: string, voidSignatures: boolean): Promise<void> {
  return transaction(async () => {
    await endKeys({ id });
    if (!voidSignatures) return;
    await voidCollected(id);
    // Reopening must not bring these back.
    await db().collected.updateMany({ where: { collectorId: id, late: true }, data: { late: false } });
  });
}

/** Once the campaign is open again, what was signed meanwhile counts. Call it under `lockSignatures`. */
export async function countInLate(): Promise<void> {
  await db().$executeRaw`
    WITH late AS (UPDATE "Collected" SET late = false WHERE late RETURNING id)
    UPDATE "Signature" SET voided = false WHERE id IN (SELECT id FROM late) AND voided`;
}

/** A device's clock may be far out. Less than a minute may be only the time that its request took. */
async function madeAt({ signedAt, sentAt, signedOn, onPaper }: CollectedSignature): Promise<Date> {
  const now = Date.now();
  if (onPaper && signedOn) {
    const day = DateTime.fromISO(signedOn, { zone: await getTimeZone() });
    return new Date(Math.min(day.toMillis(), now));
  }
  const behind = sentAt && Math.abs(now - sentAt) > 60_000 ? now - sentAt : 0;
  const time = signedAt && signedAt + behind;
  return new Date(time && time < now && time > now - YEAR ? time : now);
}

/** Says whether it is new. One that was made after the closing is kept apart. */
async function store(id: string, collectorId: string, signature: CollectedSignature): Promise<boolean> {
  const { email, wording: wordingId, onPaper } = signature;
  await lockSignatures();
  const [createdAt, closing, trial] = [
    await madeAt(signature),
    await getClosing(),
    await arrivesVoided(wordingId),
  ];
  const mailbox = email ? mailboxOf(email) : null;
  const after = !trial && closing !== null && createdAt >= closing.closedAt;
  // Whoever still waits for their link signed in time.
  const pending = after && mailbox ? await db().unconfirmedSignature.findMany({ where: { mailbox } }) : [];
  const late = after && !pending.some((earlier) => isSameName(earlier, signature));
  const receipt = await db().collected.createMany({
    data: { id, collectorId, onPaper, late },
    skipDuplicates: true,
  });
  if (receipt.count === 0) return false;
  if (mailbox) await dropTrials([mailbox], wordingId);
  const standing = { createdAt, confirmedAt: new Date(), voided: trial || late };
  await addSignatures([{ ...signature, ...standing, id, mailbox, wordingId, origin: "inPerson" }]);
  return true;
}

async function requireWording(id: string): Promise<void> {
  if (await db().wording.count({ where: { id } })) return;
  // A restored backup may lack a wording that is still the current one.
  if ((await showPetition()).statement?.id !== id) throw new Refusal(409, "collecting.problems.wording");
}

/** Adds a signature once, however often it is sent, and answers alike whether or not its signer had signed. */
export async function collect(key: string, signature: CollectedSignature): Promise<{ late: boolean }> {
  const { email, language, city: town, zip } = signature;
  const collectorId = await requireCollector(key);
  await requireWithinLimit("collected", collectorId);
  await requireWording(signature.wording);
  const id = digest(signature.id).slice(0, 24);
  const isNew = await transaction(() => store(id, collectorId, signature));
  if (isNew && email && signature.subscribe)
    await subscribeAlso(email, { source: "inPerson", language, name: fullName(signature), town, zip });
  return { late: (await db().collected.count({ where: { id, late: true } })) > 0 };
}

/** One from which sheets were typed stays, since its receipts say how many of those on paper are here. So does one with late ones. */
const purgeCollectors = (): Promise<unknown> =>
  db().collector.deleteMany({
    where: {
      expiresAt: { lt: ago(YEAR) },
      collected: { none: { OR: [{ onPaper: true }, { late: true }] } },
    },
  });

export const lifecycle: Lifecycle = {
  tables: {
    Collector: expiring("purge collectors", 3600, purgeCollectors),
    // The receipts stay: they hold nothing of a person, and keep an erased signature from being sent again.
    Collected: { erase: "holds no supporter", purge: { with: "Collector" } },
  },
};
