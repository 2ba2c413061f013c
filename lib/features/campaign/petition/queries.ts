import { fullName, wordsOf } from "@/lib/common/text";
import { getModerationSettings } from "@/lib/features/community/moderation/queries";
import { spaced, wordListPattern } from "@/lib/features/community/moderation/shield";
import { db } from "@/lib/server/db";
import type { Prisma, Signature } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { countWaitingSigners } from "@/lib/services/mail/status";
import { listElsewhere } from "./elsewhere";
import { goalFor } from "./goal";
import {
  type ListAddress,
  type Numbers,
  PAGE_SIZE,
  type SignatureList,
  type Signer,
  type Tally,
} from "./schema";

const RECENT = 10;
const SIGNERS_A_TOWN = 3;

export const THE_PETITION = { id: 1 };
export const CONFIRMED = { confirmedAt: { not: null } };

/** Exact, and one row's read however many have signed. */
async function countHere(): Promise<Pick<Tally, "count" | "inPerson">> {
  const { count: online = 0, inPerson = 0 } = (await db().signatureTally.findFirst()) ?? {};
  return { count: online + inPerson, inPerson };
}

/** Those who signed this site's statement, online or in person. */
export async function countSignatures(): Promise<number> {
  return (await countHere()).count;
}

export async function getTotals(): Promise<Omit<Tally, "goal" | "paperCount">> {
  const [here, elsewhere, waiting] = await Promise.all([countHere(), listElsewhere(), countWaitingSigners()]);
  return {
    ...here,
    elsewhere,
    waiting,
    total: elsewhere.reduce((sum, { count }) => sum + count, here.count),
  };
}

export async function getNumbers(): Promise<Numbers> {
  const row = await db().petition.findUnique({ where: THE_PETITION });
  return { goal: row?.goal ?? 0, paperCount: row?.paperCount ?? 0 };
}

/** Rows of sheets, also those that were repeats or have since been voided or erased. */
export function countTypedFromPaper(): Promise<number> {
  return db().collected.count({ where: { onPaper: true } });
}

/** The family gives the number on all its sheets. What was typed in from them is in the count already. */
export async function countOnPaperOnly({ paperCount }: Numbers): Promise<number> {
  return paperCount && Math.max(paperCount - (await countTypedFromPaper()), 0);
}

export async function getTally(): Promise<Tally> {
  const [totals, numbers] = await Promise.all([getTotals(), getNumbers()]);
  return {
    ...totals,
    goal: goalFor(totals.total, numbers.goal),
    paperCount: await countOnPaperOnly(numbers),
  };
}

/**
 * Those who chose to be shown, and proved their address. Nobody has read these names, so the moderators' word list
 * screens them. A town is free text, and shows only if a moderator saw it or several signers wrote the same.
 */
export async function listRecentSigners(): Promise<Signer[]> {
  const [rows, { wordList }] = await Promise.all([
    db().$queryRaw<Pick<Signature, "firstName" | "lastName" | "city">[]>`
      SELECT "firstName", "lastName", CASE WHEN "postId" IS NOT NULL OR EXISTS (
          SELECT FROM "CountedSignature" WHERE town = own.town AND lower(city) = lower(own.city)
            AND NOT unproven AND origin = 'online' OFFSET ${SIGNERS_A_TOWN - 1}
        ) THEN city ELSE '' END AS city
      FROM (
        SELECT * FROM "CountedSignature" WHERE "showName" AND NOT unproven AND origin = 'online'
        ORDER BY "confirmedAt" DESC LIMIT ${RECENT}
      ) AS own ORDER BY "confirmedAt" DESC`,
    getModerationSettings(),
  ]);
  const pattern = wordListPattern(wordList);
  return rows
    .map((row) => ({ name: fullName(row), city: row.city }))
    .filter(({ name, city }) => !pattern || !new RegExp(pattern).test(spaced(`${name} ${city}`)));
}

/** Each word searched for begins a word of the signature. */
export function matching(search: string): Prisma.SignatureWhereInput {
  const words = wordsOf(search);
  // Signs alone would otherwise match everyone, and "void all" with them.
  if (search && words.length === 0) return { id: { in: [] } };
  return { AND: words.map((word) => ({ words: { contains: ` ${word}` } })) };
}

/** For admins, newest first. */
export async function listSignatures({ view, search, before }: ListAddress): Promise<SignatureList> {
  const standing = view === "voided" ? { voided: true } : { voided: false, repeatOf: null };
  const where = { ...CONFIRMED, ...matching(search), ...standing };
  const { _count: total, _max } = await db().signature.aggregate({
    where,
    _count: true,
    _max: { serial: true },
  });
  const upTo = _max.serial ?? 0;
  const { rows, last } = await findPage({ size: PAGE_SIZE, past: { serial: before } }, (page) =>
    db().signature.findMany({
      ...page,
      where: { AND: [where, page.where], serial: { lte: upTo } },
      include: { import: true },
    }),
  );
  const voided = rows.filter(({ voided }) => voided).map(({ id }) => id);
  const late = await db().collected.findMany({ where: { id: { in: voided }, late: true } });
  const signatures = rows.map((row) => {
    const { id, email, city, zip, showName, unproven, origin, createdAt } = row;
    return {
      ...{ id, email, city, zip, showName, unproven, origin, createdAt },
      name: fullName(row),
      source: row.import?.source,
      late: late.some((receipt) => receipt.id === id),
    };
  });
  return { signatures, total, upTo, next: last?.serial };
}
