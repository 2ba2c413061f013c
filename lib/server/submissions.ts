import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ago, DAY } from "@/lib/common/durations";
import { db } from "./db";
import { digest, newId } from "./keys";
import { logError } from "./log";
import { Refusal } from "./refusal";
import { together } from "./together";

/** What a command that adds a row needs, so that a form that is sent again makes no twin and destroys nothing. */
export interface Submission {
  /** The new row's id: the same whenever this input comes under this key. If that row exists, add nothing. */
  rowId: string;
  /** Whether this key was tried before. */
  again: boolean;
  /** The row ids of other inputs under this key, newest first. Not every one was stored. */
  earlier: string[];
  /** Whether the sender asks to replace the newest of those that was. It is for the command to refuse. */
  corrects: boolean;
}

export const firstTry = (): Submission => ({ rowId: newId(), again: false, earlier: [], corrects: false });

/** The row that this input added, or else the newest that it asks to correct. */
export async function findTried<Row>(
  { rowId, again, earlier, corrects }: Submission,
  find: (id: string) => Promise<Row | null>,
): Promise<Row | null> {
  for (const id of again ? [rowId, ...(corrects ? earlier : [])] : []) {
    const row = await find(id);
    if (row) return row;
  }
  return null;
}

interface Try {
  rowId: string;
  digest: string | null;
  answer: string | null;
}

interface Sending {
  key: string;
  /** Keeps endpoints and accounts apart. */
  scope: string;
  input: unknown;
  corrects: boolean;
  /** A visitor's form only adds, so any input that it has sent is done. An edit that goes back must run again. */
  byVisitor: boolean;
}

/** Either the answer that these very words were given, or the turn to run, which `end` must end. */
type Turn = { answered: unknown } | (Submission & { end: (answer?: unknown) => Promise<void> });

const WAIT = 30_000;
/** A try that has not ended by then is taken to have died with its server. */
const LONGEST_TRY = 60_000;
const KEPT = 7 * DAY;
const REMEMBERED = 100;

const begin = together(async (tries: { id: string; rowId: string; digest: string; triedAt: Date }[]) => {
  const select = { rowId: true };
  const made = await db().submission.createManyAndReturn({ data: tries, skipDuplicates: true, select });
  const first = new Set(made.map(({ rowId }) => rowId));
  return tries.map(({ rowId }) => first.has(rowId));
});

const finish = together(async (tries: (Try & { id: string })[]) => {
  await db().$executeRaw`
    UPDATE "Submission" SET running = false, "rowId" = ended."rowId", answer = ended.answer
    FROM json_to_recordset(${JSON.stringify(tries)}::json) AS ended (id text, "rowId" text, digest text, answer text)
    WHERE "Submission".id = ended.id AND "Submission".digest = ended.digest`;
  return tries.map(() => undefined);
});

/** Only ids, counts, flags and a visitor's news of their mail. Any other text might be a secret, or somebody's words. */
function isKeepable(answer: unknown, byVisitor: boolean): boolean {
  if (typeof answer !== "object" || answer === null) return false;
  if (Object.getPrototypeOf(answer) !== Object.prototype) return false;
  return Object.entries(answer).every(([name, value]) =>
    typeof value === "string"
      ? /(^|_)id$/.test(name) || (byVisitor && ["message", "mailAt"].includes(name))
      : typeof value !== "object",
  );
}

/** By its bytes, since a phone gives many photos one name. */
export async function fileDigest(file: File): Promise<string> {
  const hash = createHash("sha256");
  await file.stream().pipeTo(new WritableStream({ write: (chunk) => void hash.update(chunk) }));
  return hash.digest("hex");
}

async function inputDigest(key: string, input: unknown): Promise<string> {
  const files: File[] = [];
  let text = JSON.stringify(input, (_, value: unknown) =>
    value instanceof File ? files.push(value) : value,
  );
  for (const file of files) text += await fileDigest(file);
  return digest(`${key}\n${text}`);
}

/** Makes the tries that share a key take turns, on every server. */
export async function takeTurn({ key, scope, input, corrects, byVisitor }: Sending): Promise<Turn> {
  // A short key could be another visitor's too.
  if (key.length < 16) throw new Refusal(400, "errors.shortKey");
  const [id, sent] = [digest(`${scope}\n${key}`), await inputDigest(key, input)];
  const turn = (submission: Submission): Turn => ({
    ...submission,
    end(answer) {
      // A correction may have gone into an earlier try's row.
      const { id: named } = (answer ?? {}) as { id?: unknown };
      const rowId = typeof named === "string" ? named : submission.rowId;
      const kept = isKeepable(answer, byVisitor) ? JSON.stringify(answer) : null;
      return finish({ id, rowId, digest: sent, answer: kept }).catch((error: unknown) =>
        logError("answer not kept", error),
      );
    },
  });

  for (const started = Date.now(); Date.now() - started < WAIT; await sleep(250)) {
    const [first, triedAt] = [firstTry(), new Date()];
    if (await begin({ id, rowId: first.rowId, digest: sent, triedAt })) return turn(first);
    const last = await db().submission.findUnique({ where: { id } });
    if (!last || (last.running && triedAt.getTime() - last.triedAt.getTime() < LONGEST_TRY)) continue;
    const latest: Try = { rowId: last.rowId, digest: last.digest, answer: last.answer };
    const tries = [latest, ...(JSON.parse(last.earlier) as Try[])];
    const same = tries.find((each) => each.digest === sent);
    if (same?.answer && (same === latest || (byVisitor && !corrects)))
      return { answered: JSON.parse(same.answer) };
    const { rowId } = same ?? first;
    const others = tries.filter((each) => each !== same).slice(0, REMEMBERED);
    const { count } = await db().submission.updateMany({
      where: { id, running: last.running, triedAt: last.triedAt },
      data: { running: true, triedAt, rowId, digest: sent, answer: null, earlier: JSON.stringify(others) },
    });
    if (count === 1) return turn({ rowId, again: true, earlier: others.map((each) => each.rowId), corrects });
  }
  throw new Refusal(503, "errors.stillSaving", { retryAfterSeconds: WAIT / 1000 });
}

/**
 * For a command that adds to a total, and so has no row to know a second try by. Says how many of these were not
 * counted before. Call it in that command's transaction.
 */
export async function countUncounted(submissions: Submission[]): Promise<number> {
  const triedAt = new Date();
  const data = submissions.map(({ rowId }) => ({ id: `counted ${rowId}`, rowId, running: false, triedAt }));
  return (await db().submission.createMany({ data, skipDuplicates: true })).count;
}

export async function purgeSubmissions(): Promise<void> {
  await db().submission.deleteMany({ where: { triedAt: { lt: ago(KEPT) } } });
}
