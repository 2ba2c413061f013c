// The daily reading of followed calendars, with nobody looking.
import { isDeepStrictEqual } from "node:util";
import { DAY, fromNow, HOUR } from "@/lib/common/durations";
import { events } from "@/lib/features/campaign/calendar/record";
import { toSeries } from "@/lib/features/campaign/calendar/series";
import { translator } from "@/lib/i18n/messages";
import { pathTo } from "@/lib/i18n/routes";
import type { Translator } from "@/lib/i18n/translator";
import { db, transaction } from "@/lib/server/db";
import { absoluteUrl } from "@/lib/server/env";
import type { FollowedCalendar } from "@/lib/server/generated/client";
import { PERMANENT, type Lifecycle } from "@/lib/server/lifecycle";
import { logError } from "@/lib/server/log";
import { Refusal } from "@/lib/server/refusal";
import { findAccount } from "@/lib/services/mail/account";
import { queueMail } from "@/lib/services/mail/outbox";
import { downloadFollowed, noteRead } from "./following";
import { bringIn, taken } from "./import";
import { isOver } from "./preview";
import { listLeft } from "./sources";
import { unattended, withoutUnseen } from "./unseen";
import { handleOf } from "./verdicts";

const RETRY_MILLISECONDS = 3 * HOUR;
/** One failure is often gone by the next try. */
const FAILURES_WORTH_A_MAIL = 2;

async function tellEditors(name: string, body: (t: Translator, link: string) => string): Promise<void> {
  if (!(await findAccount())) return;
  for (const { email, language } of await db().user.findMany({
    where: { role: { in: ["owner", "editor"] } },
  })) {
    const [t, link] = [translator(language), `${absoluteUrl(pathTo("adminEvents", language))}#followed`];
    await queueMail({
      kind: "notice",
      to: email,
      language,
      subject: t("calendar.follow.notice", { name }),
      body: body(t, link),
      button: { url: link, label: t("calendar.follow.see") },
      expiresAt: fromNow(3 * DAY),
    });
  }
}

/** Publishes what cannot give a secret away, and notes what else there is. It removes no event for being absent. */
async function refresh(calendar: FollowedCalendar): Promise<void> {
  const { id, name, publishesNew } = calendar;
  const incoming = await downloadFollowed(calendar);
  const allowed = unattended(publishesNew);
  const settled = new Set(calendar.settled);
  const published: string[] = [];
  const waiting: string[] = [];
  await bringIn(incoming, (offer) => {
    const { handle, isNew, stored } = offer;
    if (!stored && settled.has(handle)) return undefined;
    const wanted = taken(offer);
    const series = withoutUnseen(wanted.series, stored?.imported.series, allowed);
    // One that was taken down comes back only by an editor's choice.
    const held = isNew && (!!stored || !allowed.title(offer.series.title));
    if (held || !isDeepStrictEqual(series, wanted.series)) waiting.push(handle);
    if (held) return undefined;
    published.push(handle);
    return { ...wanted, series };
  });
  // Many servers drop past events by themselves.
  for (const row of await listLeft(incoming.file, id))
    if (!isOver(toSeries(row))) waiting.push(handleOf(row.importKey));
  const told = new Set(calendar.waiting);
  await events.inTurn(async () => {
    await noteRead(id, published, waiting);
    if (waiting.every((handle) => told.has(handle))) return;
    await tellEditors(name, (t, link) =>
      t("calendar.follow.mailWaiting", { name, link, count: waiting.length }),
    );
  });
}

async function noteFailure({ id, name, failures }: FollowedCalendar, error: unknown): Promise<void> {
  if (!(error instanceof Refusal)) logError("calendar not refreshed", error);
  const { key, details } = error instanceof Refusal ? error : new Refusal(503, "errors.unexpected");
  const data = { problem: { key, values: { ...details.values } }, failures: failures + 1 };
  await transaction(async () => {
    const { count } = await db().followedCalendar.updateMany({ where: { id }, data });
    if (count === 0 || data.failures !== FAILURES_WORTH_A_MAIL) return;
    await tellEditors(name, (t, link) =>
      t("calendar.follow.mailFailed", { name, link, problem: t(key, details.values) }),
    );
  });
}

/** Putting off a calendar's next try claims it, so one server reads it, and another does should that one die. */
export async function refreshCalendars(): Promise<void> {
  const due = { dueAt: { lte: new Date() } };
  for (const { id } of await db().followedCalendar.findMany({ where: due, select: { id: true } })) {
    const [calendar] = await db().followedCalendar.updateManyAndReturn({
      where: { id, ...due },
      data: { dueAt: fromNow(RETRY_MILLISECONDS) },
    });
    if (calendar) await refresh(calendar).catch((error: unknown) => noteFailure(calendar, error));
  }
}

export const lifecycle: Lifecycle = {
  tables: { FollowedCalendar: PERMANENT },
  jobs: [{ name: "refresh calendars", everySeconds: 600, run: refreshCalendars }],
};
