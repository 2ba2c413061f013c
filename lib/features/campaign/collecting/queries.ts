import { dayIn } from "@/lib/common/dates";
import { localize } from "@/lib/common/language";
import { findShownStatement, keepWording } from "@/lib/features/campaign/petition/wording";
import { getBothSites } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import { digest } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import type { ListedCollector, Petition } from "./schema";

const LISTED = { collectors: 100, wordings: 30 };

/** Gives the id of the device that holds this key. */
export async function requireCollector(key: string): Promise<string> {
  const collector = await db().collector.findFirst({
    where: { keyHash: digest(key), expiresAt: { gt: new Date() }, user: { role: { not: "moderator" } } },
  });
  if (!collector) throw new Refusal(401, "collecting.problems.ended");
  return collector.id;
}

/** Those that can still collect, and then the latest of the others. */
export function listCollectors(): Promise<ListedCollector[]> {
  return db().$queryRaw<ListedCollector[]>`
    SELECT device.id, label, coalesce(username, '') AS username, device."createdAt", "expiresAt",
      coalesce("expiresAt" > ${new Date()} AND role <> 'moderator', false) AS active,
      (SELECT count(*)::int FROM "Collected" WHERE "collectorId" = device.id) AS received,
      EXISTS (SELECT FROM "Collected" JOIN "Signature" USING (id) WHERE "collectorId" = device.id AND NOT voided) AS standing
    FROM "Collector" device LEFT JOIN "User" ON "User".id = "userId"
    ORDER BY active DESC, device."createdAt" DESC LIMIT ${LISTED.collectors}`;
}

/** The ids of the signatures that were made after the campaign closed, and do not count. */
export async function listLate(): Promise<string[]> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Collected" JOIN "Signature" USING (id) WHERE late AND voided`;
  return rows.map(({ id }) => id);
}

/** Keeps the wording as it is shown, since what is signed under it may arrive after it has been edited. */
export async function showPetition(): Promise<Petition> {
  const { en, es } = await getBothSites();
  const found = await findShownStatement(en);
  const name = { en: en.name, es: es.name };
  if (!found || !(en.closing || en.has("signing")))
    return { name, statement: null, earlier: [], informs: false };
  await keepWording(found);
  const earlier = await db().wording.findMany({
    where: { id: { not: found.id } },
    select: { id: true },
    orderBy: { createdAt: "desc" },
    take: LISTED.wordings,
  });
  const text = { en: localize("en", found), es: localize("es", found) };
  return {
    name,
    statement: { id: found.id, text },
    closedOn: en.closing ? dayIn(en.settings.TIME_ZONE, en.closing.at) : undefined,
    earlier: earlier.map(({ id }) => id),
    informs: en.has("mailing"),
  };
}
