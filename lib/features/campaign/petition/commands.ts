import { db, transaction } from "@/lib/server/db";
import { type Job, PERMANENT, type Lifecycle, type Person } from "@/lib/server/lifecycle";
import { recordErasure } from "@/lib/services/mail/consent";
import { CONFIRMED, matching, THE_PETITION } from "./queries";
import type { Numbers, VoidRequest } from "./schema";
import { purgeSignatures } from "./signing";

/** Voids signatures, or counts them again. Answers how many changed. */
export function setVoided({ voided, signatures }: VoidRequest): Promise<{ count: number }> {
  const chosen = Array.isArray(signatures)
    ? { id: { in: signatures } }
    : { ...matching(signatures.search), serial: { lte: signatures.upTo } };
  return transaction(async () => {
    // One that the family counted is no longer late, so reopening does not undo their voiding it.
    await db().$executeRaw`
      UPDATE "Collected" SET late = false FROM "Signature" WHERE "Signature".id = "Collected".id AND late AND NOT voided`;
    return db().signature.updateMany({
      where: { ...chosen, ...CONFIRMED, voided: !voided },
      data: { voided },
    });
  });
}

/** Erasure goes by address, so one that has none is erased by itself. No later import brings it back. */
export function eraseWithoutAddress(ids: string[]): Promise<{ count: number }> {
  const chosen = { id: { in: ids }, mailbox: null };
  const where = { mailbox: null, OR: [chosen, { original: chosen }] };
  return transaction(async () => {
    const rows = await db().signature.findMany({ where, select: { words: true } });
    await recordErasure(
      rows.map(({ words }) => words),
      "owner",
    );
    return db().signature.deleteMany({ where });
  });
}

/** With a mailbox's signatures go those without an address that an owner said are the same people's. */
async function eraseSigners({ mailbox }: Person): Promise<{ count: number }> {
  const own = await db().signature.findMany({ where: { mailbox }, select: { id: true, repeatOf: true } });
  const people = { in: own.map(({ id, repeatOf }) => repeatOf ?? id) };
  const twins = await db().signature.findMany({
    where: { mailbox: null, OR: [{ id: people }, { repeatOf: people }] },
  });
  if (twins.length > 0) await eraseWithoutAddress(twins.map(({ id }) => id));
  return db().signature.deleteMany({ where: { mailbox } });
}

export async function setNumbers({ goal, paperCount }: Numbers): Promise<void> {
  const data = { goal: goal || null, paperCount };
  await db().petition.upsert({ where: THE_PETITION, create: { ...THE_PETITION, ...data }, update: data });
}

const purge: Job = { name: "purge signatures", everySeconds: 3600, run: purgeSignatures };

export const lifecycle: Lifecycle = {
  tables: {
    Petition: PERMANENT,
    Wording: PERMANENT,
    OutsideTotal: PERMANENT,
    SignatureTally: PERMANENT,
    // Erased first, since counting those who wait makes signatures of these.
    UnconfirmedSignature: {
      erase: ({ mailbox }) => db().unconfirmedSignature.deleteMany({ where: { mailbox } }),
      purge,
    },
    Signature: { erase: eraseSigners, purge },
    TwinAnswer: { erase: { with: "Signature" }, purge: { with: "Signature" } },
  },
};
