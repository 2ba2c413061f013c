import { webcrypto } from "node:crypto";
import { DateTime } from "luxon";
import type { Lang } from "@/lib/common/language";
import { nameLeavers, stopMailing } from "@/lib/features/audience/subscribers/leaving";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { db, transaction } from "@/lib/server/db";
import type { Import } from "@/lib/server/generated/client";
import { ERASED, refusingAmong } from "@/lib/services/mail/consent";
import { type Arrival, type Known, type Newcomer, type Origin, personIn, rowsOf } from "./people";
import { dropPieces, fileOf, type SentFile } from "@/lib/services/upload-pieces";
import { DESTINATIONS } from "./queries";
import { type Survey, survey } from "./reading";
import { Outcome } from "./report";
import type { ImportReport, ImportRequest, Kind } from "./schema";

// Each batch is a short transaction of its own, so a visitor waits for one at most. An import that is cut off keeps
// what it added, and the same file takes it up again.

const BATCH = 250;

/** The same for the same file. */
async function importIdOf(kind: Kind, { bytes }: SentFile): Promise<string> {
  const digest = await webcrypto.subtle.digest(
    "SHA-256",
    new Uint8Array(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length),
  );
  return `${kind}-${Buffer.from(digest).toString("hex", 0, 8)}`;
}

/** Noon of a day, so that it stays that day in the site's zone. With no day, or one still to come, it is now. */
function momentsIn(zone: string): (day: string) => Date {
  const [now, known] = [new Date(), new Map<string, Date>()];
  return (day) => {
    const noon = known.get(day) ?? DateTime.fromISO(`${day}T12:00`, { zone }).toJSDate();
    known.set(day, noon);
    return noon < now ? noon : now;
  };
}

async function* batchesOf({ layout, rules }: Survey, outcome: Outcome): AsyncGenerator<Arrival[]> {
  const batch: Arrival[] = [];
  for await (const row of rowsOf(layout)) {
    const person = personIn(layout, row, rules);
    if (typeof person === "string") outcome.skip(row.number, person);
    else if (batch.push(person) === BATCH) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}

interface Sifted {
  fresh: Arrival[];
  here: Omit<Known, "at">[];
  keptOff: Arrival[];
}

/** Parts a batch, and reports those who are not new. `met` counts the keys in the file so far. */
async function sift(
  batch: Arrival[],
  { rules, left }: Survey,
  from: Origin,
  met: Map<string, number>,
  outcome: Outcome,
): Promise<Sifted> {
  const { keyOf, countKnown } = DESTINATIONS[rules.kind];
  const keys = batch.map(keyOf);
  // A no to mail takes back no signature.
  const byMail = rules.kind === "subscribers";
  const known = await countKnown(batch, from);
  const asked = batch.map(({ mailbox }, place) => mailbox ?? keys[place] ?? "");
  const refusing = await refusingAmong(asked, byMail ? undefined : ERASED);
  const parted: Sifted = { fresh: [], here: [], keptOff: [] };
  for (const [place, person] of batch.entries()) {
    const key = keys[place] ?? "";
    const nth = (met.get(key) ?? 0) + 1;
    met.set(key, nth);
    const reason = byMail && left.get(key);
    if (reason) outcome.skip(person.row, reason);
    else if (nth <= (known.get(key) ?? 0)) parted.here.push({ ...person, nth });
    else if (refusing.has(person.mailbox ?? key)) {
      outcome.skip(person.row, "keptOff");
      parted.keptOff.push(person);
    } else if (person.mailbox && nth > 1) outcome.repeated++;
    else parted.fresh.push(person);
  }
  outcome.repeated += parted.here.length;
  return parted;
}

async function keepOffAll(left: Survey["left"]): Promise<void> {
  for (const reason of new Set(left.values())) {
    const mailboxes = [...left.keys()].filter((mailbox) => left.get(mailbox) === reason);
    for (let start = 0; start < mailboxes.length; start += BATCH)
      await stopMailing(mailboxes.slice(start, start + BATCH), reason, "import");
  }
}

async function addAll(
  surveyed: Survey,
  record: Pick<Import, "id" | "kind" | "source" | "fileName">,
  outcome: Outcome,
): Promise<void> {
  const { lock, add, note, countAll } = DESTINATIONS[record.kind];
  const [met, momentOf] = [new Map<string, number>(), momentsIn(await getTimeZone())];
  const dated = <Row extends Arrival>(person: Row): Row & Newcomer => ({
    ...person,
    at: momentOf(person.day),
  });
  const where = { id: record.id };
  await keepOffAll(surveyed.left);
  for await (const batch of batchesOf(surveyed, outcome)) {
    await transaction(async () => {
      await lock();
      const { fresh, here, keptOff } = await sift(batch, surveyed, record, met, outcome);
      await nameLeavers(keptOff.flatMap(({ mailbox }) => mailbox ?? []));
      if (fresh.length + here.length === 0) return;
      const into = (await db().import.findUnique({ where })) ?? (await db().import.create({ data: record }));
      if (here.length > 0) await note(here.map(dated), into);
      const added = await add(fresh.map(dated), into);
      outcome.added += added;
      outcome.repeated += fresh.length - added;
    });
  }
  await transaction(async () => {
    await lock();
    if ((await countAll(record.id)) === 0) await db().import.deleteMany({ where });
  });
}

/**
 * Adds a file's people, or with `preview` only says what that would do. It mails nobody.
 * `again` says that an earlier try got no answer, so that whom it added are reported too.
 */
export async function importPeople(request: ImportRequest, lang: Lang, again = false): Promise<ImportReport> {
  const { as: kind, preview, source, upload } = request;
  const file = await fileOf(request);
  const [surveyed, outcome] = [await survey(file, request, lang), new Outcome()];
  const id = await importIdOf(kind, file);
  const from = { id, source: source ?? surveyed.source };
  if (preview) {
    const met = new Map<string, number>();
    for await (const batch of batchesOf(surveyed, outcome)) {
      const { fresh } = await sift(batch, surveyed, from, met, outcome);
      outcome.added += fresh.length;
    }
    return outcome.report(lang, surveyed);
  }
  await addAll(surveyed, { ...from, kind, fileName: file.name.slice(0, 200).toWellFormed() }, outcome);
  await db().import.updateMany({ where: { id }, data: { finished: true, source } });
  if (upload) await dropPieces(upload);
  if (again) {
    const earlier = Math.min(outcome.repeated, (await DESTINATIONS[kind].countFrom(id)) - outcome.added);
    outcome.added += earlier;
    outcome.repeated -= earlier;
  }
  return outcome.report(lang, surveyed);
}

/** Takes out those who are here by this import alone, and gives how many. Whom it kept off stay off. */
export async function undoImport(id: string): Promise<{ success: true; count: number }> {
  const record = await db().import.findUnique({ where: { id } });
  if (!record) return { success: true, count: 0 };
  const { lock, takeBack } = DESTINATIONS[record.kind];
  await db().import.updateMany({ where: { id }, data: { finished: false } });
  async function takeBackSome(from: Import): Promise<number | null> {
    await lock();
    const taken = await takeBack(from, 2 * BATCH);
    if (taken === null) await db().import.deleteMany({ where: { id, signatures: { none: {} } } });
    return taken;
  }
  let count = 0;
  for (let taken; (taken = await transaction(() => takeBackSome(record))) !== null;) count += taken;
  return { success: true, count };
}
