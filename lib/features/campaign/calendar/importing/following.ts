import { fromNow, HOUR } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { events } from "@/lib/features/campaign/calendar/record";
import type { MessageKey } from "@/lib/i18n/translator";
import { db } from "@/lib/server/db";
import type { FollowedCalendar } from "@/lib/server/generated/client";
import { digest } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { seal, unseal } from "@/lib/server/sealing";
import { fetchCalendar } from "@/lib/services/outside-pages";
import { type Incoming, readCalendar } from "./import";
import { importAsChosen, previewImport } from "./preview";
import { type Choices, FILE_LIMIT, type Followed, type FollowForm, type ImportAnswer } from "./schema";
import { listLeft } from "./sources";
import { handleOf } from "./verdicts";

const MOST_FOLLOWED = 10;
/** Under a day, since Vercel makes its daily call at any minute of an hour. */
const REFRESH_MILLISECONDS = 22 * HOUR;

/** The words for a file would tell the editor to choose another. */
const FOR_AN_ADDRESS: Partial<Record<MessageKey, MessageKey>> = {
  "calendar.problems.notACalendar": "calendar.problems.notAtAddress",
  "calendar.problems.cutOff": "calendar.problems.brokeOff",
};

/** A calendar with no events is taken for its server's fault. No refusal holds the address. */
async function download(address: string, lang: Lang): Promise<Incoming> {
  try {
    const file = await readCalendar(await fetchCalendar(address, FILE_LIMIT / 2 ** 20));
    if (file.events.length + file.skipped.length === 0) throw new Refusal(400, "calendar.problems.empty");
    return { file, lang, source: digest(address) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(400, FOR_AN_ADDRESS[error.key] ?? error.key, { values: error.details.values });
  }
}

export async function downloadFollowed({ sealed, language }: FollowedCalendar): Promise<Incoming> {
  const address = unseal(sealed);
  if (!address) throw new Refusal(400, "calendar.problems.locked");
  return download(address, language);
}

/** Notes that a calendar was read, which of its events are now settled, and which wait. */
export function noteRead(id: string, settled: string[], waiting: string[]): Promise<void> {
  return events.inTurn(async () => {
    await db().$executeRaw`
      UPDATE "FollowedCalendar"
      SET settled = ARRAY(SELECT unnest(settled) UNION SELECT unnest(${settled}::text[])),
        waiting = ${waiting}::text[], problem = NULL, failures = 0,
        "readAt" = ${new Date()}, "dueAt" = ${fromNow(REFRESH_MILLISECONDS)}
      WHERE id = ${id}`;
  });
}

/** Once an editor has chosen, nothing waits. What has left the calendar and was kept is now the site's own. */
async function noteReviewed({ file, source }: Incoming): Promise<void> {
  await events.inTurn(async () => {
    const kept = (await listLeft(file, source)).map(({ id }) => id);
    await db().$executeRaw`UPDATE "Event" SET source = NULL WHERE id = ANY(${kept}::text[])`;
    await noteRead(
      source,
      file.events.map(({ uid }) => handleOf(digest(uid))),
      [],
    );
  });
}

type Request = Choices & { preview: boolean };

/** Following an address again changes its settings. Without the `seen` of a preview, gives one. */
export async function followCalendar(request: FollowForm & Request): Promise<ImportAnswer> {
  const { lang, publishesNew } = request;
  const url = new URL(request.address);
  url.hash = "";
  const id = digest(url.href);
  if ((await db().followedCalendar.count({ where: { id: { not: id } } })) >= MOST_FOLLOWED)
    throw new Refusal(409, "calendar.problems.tooManyFollowed", { values: { limit: MOST_FOLLOWED } });
  const incoming = await download(url.href, lang);
  if (request.preview || !request.seen) {
    const followed = await db().followedCalendar.findUnique({ where: { id } });
    return { preview: await previewImport(incoming, followed?.settled) };
  }
  const report = await importAsChosen(incoming, request);
  const values = {
    sealed: seal(url.href),
    name: incoming.file.name || url.hostname,
    language: lang,
    publishesNew,
  };
  await events.inTurn(async () => {
    const create = { id, ...values, readAt: new Date(), dueAt: new Date() };
    await db().followedCalendar.upsert({ where: { id }, create, update: values });
    await noteReviewed(incoming);
  });
  return report;
}

/** Reads a followed calendar now. Without the `seen` of a preview, gives one. */
export async function reviewCalendar(request: { id: string } & Request): Promise<ImportAnswer> {
  const calendar = await db().followedCalendar.findUnique({ where: { id: request.id } });
  if (!calendar) throw new Refusal(404, "calendar.problems.notFollowed");
  const incoming = await downloadFollowed(calendar);
  if (request.preview || !request.seen) return { preview: await previewImport(incoming, calendar.settled) };
  const report = await importAsChosen(incoming, request);
  await noteReviewed(incoming);
  return report;
}

/** Its events stay. */
export async function stopFollowing(id: string): Promise<void> {
  await db().followedCalendar.deleteMany({ where: { id } });
}

export async function listFollowed(): Promise<Followed[]> {
  const rows = await db().followedCalendar.findMany({
    omit: { sealed: true, settled: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  return rows.map((row) => ({
    ...row,
    waiting: row.waiting.length,
    problem: row.problem as Followed["problem"],
  }));
}

export async function countNeedingALook(): Promise<number> {
  return (await listFollowed()).filter(({ waiting, problem }) => waiting > 0 || problem).length;
}
