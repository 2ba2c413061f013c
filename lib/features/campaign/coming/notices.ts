import { overAt } from "@/lib/common/attendance";
import { DAY } from "@/lib/common/durations";
import type { Bilingual } from "@/lib/common/language";
import type { Occurrence } from "@/lib/common/occurrences";
import { instantOf } from "@/lib/common/series";
import { findNearestDate, findOccurrences } from "@/lib/features/campaign/calendar/queries";
import { events } from "@/lib/features/campaign/calendar/record";
import { getBothSites } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { db } from "@/lib/server/db";
import type { Coming } from "@/lib/server/generated/client";
import { unreachableAmong } from "@/lib/services/mail/consent";
import { deliverMail } from "@/lib/services/mail/deliver";
import { cancelMail, type NewMail, queueMail } from "@/lib/services/mail/outbox";
import { type Notice, writeMail } from "./mails";
import { outlook, readPlan, writePlan } from "./plan";

/** Over a day, so that a host that runs this only daily still reminds some hours ahead. */
const REMINDER_LEAD = 1.25 * DAY;
const MAILS_A_ROUND = 100;
const ROUNDS = 100;

/** People with a confirmed address who all know the same about one date. */
type Group = Pick<Coming, "occurrenceId" | "told" | "reminded">;

/** A list is purged by the end of its date, which may have moved. */
async function follow(id: string, endsAt: Date, occurrence: Occurrence, zone: string): Promise<void> {
  const end = new Date(instantOf(overAt(occurrence), zone));
  if (endsAt.getTime() !== end.getTime())
    await db().coming.updateMany({ where: { occurrenceId: id }, data: { endsAt: end } });
}

/** What a group should be mailed, if anything, and what its rows say afterwards. */
async function compare(
  group: Group,
  occurrence: Occurrence | undefined,
  zone: string,
): Promise<{ notice?: Notice; data: Omit<Group, "occurrenceId"> }> {
  const [before, now] = [readPlan(group.told), Date.now()];
  const { plan, news, gone } = outlook(group.told, occurrence, zone);
  const wait = instantOf(plan.start, zone) - now;
  const soon = !plan.cancelled && wait > 0 && wait <= REMINDER_LEAD;
  // News on the last day serves as the reminder. A date that is put off gets another.
  const data = { told: writePlan(plan), reminded: soon || (group.reminded && wait <= REMINDER_LEAD) };
  const expiresAt = new Date(instantOf(overAt(plan), zone));
  const kind = news ?? (soon && !group.reminded ? "reminder" : null);
  if (!kind) return { data };
  const instead = gone ? await findNearestDate(group.occurrenceId, before.start) : undefined;
  const notice: Notice = {
    ...{ plan, instead, expiresAt },
    kind: instead ? "rescheduled" : kind,
    occurrenceId: gone ? undefined : occurrence?.id,
    before: kind === "moved" ? before : undefined,
  };
  return { notice, data };
}

/** Returns whether there may be more to do. */
async function round(sites: Bilingual<Site>): Promise<boolean> {
  const zone = sites.en.settings.TIME_ZONE;
  const dates = await db().coming.groupBy({ by: ["occurrenceId", "endsAt"] });
  const occurrences = await findOccurrences(dates.map(({ occurrenceId }) => occurrenceId));
  for (const { occurrenceId, endsAt } of dates) {
    const occurrence = occurrences.get(occurrenceId);
    // A list under a former address is of people who came before the series moved.
    if (occurrence?.id !== occurrenceId && endsAt.getTime() < Date.now()) occurrences.delete(occurrenceId);
    else if (occurrence) await follow(occurrenceId, endsAt, occurrence, zone);
  }

  const mails: NewMail[] = [];
  let passedOver = false;
  const groups = await db().coming.groupBy({
    by: ["occurrenceId", "told", "reminded"],
    where: { confirmed: true },
  });
  for (const group of groups) {
    if (mails.length === MAILS_A_ROUND) break;
    const { notice, data } = await compare(group, occurrences.get(group.occurrenceId), zone);
    if (data.told === group.told && data.reminded === group.reminded) continue;
    const rows = await db().coming.updateManyAndReturn({
      where: { ...group, confirmed: true },
      data,
      limit: notice && MAILS_A_ROUND - mails.length,
    });
    // News replaces whatever notice still waits, which could otherwise arrive after it.
    if (notice && notice.kind !== "reminder")
      await cancelMail(
        rows.map(({ id }) => id),
        "notice",
      );
    const unreachable = await unreachableAmong(rows);
    passedOver ||= unreachable.size > 0;
    for (const { id, email, language } of rows.filter((row) => !unreachable.has(row))) {
      if (notice && email) mails.push(await writeMail({ id, email }, notice, sites[language]));
    }
  }
  await queueMail(...mails);
  return passedOver || mails.length === MAILS_A_ROUND;
}

/**
 * Compares what each person was last told with the calendar as it stands, and mails the difference or the
 * reminder. So it does not matter how an event came to change, nor how often or on which server this runs.
 */
export async function tellThoseComing(): Promise<void> {
  const sites = await getBothSites();
  for (let left = ROUNDS; left > 0; left--) if (!(await events.inTurn(() => round(sites)))) break;
  await deliverMail();
}
