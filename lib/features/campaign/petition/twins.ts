import { groupBy } from "@/lib/common/group";
import { fullName } from "@/lib/common/text";
import { db } from "@/lib/server/db";
import { inBatches } from "@/lib/server/download";
import type { Signature } from "@/lib/server/generated/client";
import { query } from "@/lib/server/sql";
import { alikeAtOneMailbox, alikeInOneTown, type Signed } from "./alike";
import { MOST_TWINS, type SettledTwins, type Twin, type TwinList, wayOf, WAYS } from "./schema";

const LISTED = 10;

type Ranked = Signed & Pick<Signature, "id" | "serial" | "unproven" | "postId">;
type Compared = Ranked & Pick<Signature, "repeatOf">;

/** Of one person's signatures the first counts: the best proven, then one with an address, then the fuller name. */
export function bestFirst(one: Ranked, other: Ranked): number {
  return (
    WAYS.indexOf(wayOf(one)) - WAYS.indexOf(wayOf(other)) ||
    Number(!one.mailbox) - Number(!other.mailbox) ||
    fullName(other).length - fullName(one).length ||
    one.serial - other.serial
  );
}

/** Those that count, and their repeats. */
async function readCompared(): Promise<Compared[]> {
  const rows: Compared[] = [];
  const batches = inBatches(
    ({ where, take }) => query<Compared>`
      SELECT id, serial, "firstName", "lastName", mailbox, city, state, zip, origin::text, "onPaper", unproven, "postId", "repeatOf"
      FROM "Signature" WHERE serial > ${where.serial.gt} AND "confirmedAt" IS NOT NULL AND NOT voided
      ORDER BY serial LIMIT ${take}`,
  );
  for await (const batch of batches) rows.push(...batch);
  return rows;
}

/** Gives whether an owner has said that two who count, or their repeats, are two people. */
export async function readKnownApart(ids?: string[]): Promise<(one: string, other: string) => boolean> {
  const rows = await query<{ id: string; answer: string }>`
    SELECT coalesce("repeatOf", id) AS id, "settledAt"::text AS answer
    FROM "TwinAnswer" JOIN "Signature" ON id = "signatureId"
    WHERE NOT same AND (${!ids} OR coalesce("repeatOf", id) = ANY(${ids ?? []}::text[]))`;
  const answersOf = groupBy(rows, ({ id }) => [id]);
  const given = new Set(rows.map(({ id, answer }) => `${answer} ${id}`));
  return (one, other) => answersOf.get(other)?.some(({ answer }) => given.has(`${answer} ${one}`)) ?? false;
}

/** Each is some ids, best first. */
async function findQuestions(): Promise<string[][]> {
  const [rows, areApart] = await Promise.all([readCompared(), readKnownApart()]);
  const counted = new Map(rows.flatMap((row) => (row.repeatOf ? [] : [[row.id, row]])));
  const questions = new Map<string, string[]>();
  for (const group of [...alikeAtOneMailbox([...counted.values()]), ...alikeInOneTown(rows)]) {
    const people = new Set(group.flatMap(({ id, repeatOf }) => counted.get(repeatOf ?? id) ?? []));
    const [first, ...rest] = [...people].sort(bestFirst);
    if (!first) continue;
    const open = rest.filter(({ id }) => !areApart(first.id, id));
    if (open.length === 0) continue;
    // A newcomer may be any of those who were told apart before. A crowd is asked about a part at a time.
    const asked = [...new Set([first, ...open, ...rest])].slice(0, MOST_TWINS);
    const ids = asked.sort(bestFirst).map(({ id }) => id);
    questions.set(ids.join(), ids);
  }
  return [...questions.values()];
}

async function describe(ids: string[]): Promise<(id: string) => Twin | []> {
  const rows = await db().signature.findMany({ where: { id: { in: ids } }, include: { import: true } });
  const twins = rows.map((row): Twin => {
    const { id, email, city, zip, createdAt, voided } = row;
    const source = row.import?.source ?? "";
    return { id, name: fullName(row), email, city, zip, createdAt, voided, way: wayOf(row), source };
  });
  return (id) => twins.find((twin) => twin.id === id) ?? [];
}

/** Newest first. An answer lapses when the signature that counted is gone, or only one of two people is left. */
async function listSettled(before?: string): Promise<Pick<TwinList, "settled" | "next">> {
  const answers = await query<Omit<SettledTwins, "signatures"> & { ids: string[] }>`
    SELECT "settledAt", same,
      array_remove(array_prepend(min("repeatOf") FILTER (WHERE same), array_agg(id ORDER BY place)), NULL) AS ids
    FROM "TwinAnswer" JOIN "Signature" ON id = "signatureId"
    WHERE "settledAt" < ${before ?? "infinity"}::text::timestamptz AND (NOT same OR place > 0 AND "repeatOf" IS NOT NULL)
    GROUP BY "settledAt", same HAVING same OR count(*) > 1
    ORDER BY "settledAt" DESC LIMIT ${LISTED + 1}`;
  const twinOf = await describe(answers.flatMap(({ ids }) => ids));
  const settled = answers
    .slice(0, LISTED)
    .map(({ ids, ...answer }) => ({ ...answer, signatures: ids.flatMap(twinOf) }));
  return { settled, next: answers.length > LISTED ? settled.at(-1)?.settledAt.toISOString() : undefined };
}

/** The first few questions, and the answers given before a moment. */
export async function listTwins({ settledBefore }: { settledBefore?: string } = {}): Promise<TwinList> {
  const questions = await findQuestions();
  const listed = questions.slice(0, LISTED);
  const twinOf = await describe(listed.flat());
  const open = listed.map((ids) => ids.flatMap(twinOf)).filter(({ length }) => length > 1);
  return { count: questions.length, open, ...(await listSettled(settledBefore)) };
}
