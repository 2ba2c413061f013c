import type { Lang } from "@/lib/common/language";
import { events } from "@/lib/features/campaign/calendar/record";
import { changeQueue } from "@/lib/features/community/moderation/lock";
import { listUses } from "@/lib/features/content/history/uses";
import { links } from "@/lib/features/content/media/record";
import { removeSlide } from "@/lib/features/content/pictures/slides";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { query } from "@/lib/server/sql";
import { atMost, inTurn } from "./commands";
import { asLabel, type SettingName } from "./plan";
import { countKinds, type Kind, type Report } from "./schema";
import { UNDONE } from "./trash";

interface Thing {
  id: string;
  kind: Kind;
  rowId: string;
  label: string;
  /** The family has changed or used it since. */
  kept: boolean;
  /** For a setting, the sample's value that it replaced. */
  sample: string | null;
  /** A photo of the family's, which the import only made a slide. */
  own: boolean;
}

export async function hasImported(): Promise<boolean> {
  return (await db().formerItem.findFirst({ where: { brought: true } })) !== null;
}

/** All that the import brought and the family has not deleted. Saving the dates, or publishing, uses the time of death. */
function listBrought(): Promise<Thing[]> {
  return query`
    SELECT item.id, item.kind, "rowId", label, kept, item.values->>'sample' AS sample,
      item.values->'own' IS NOT NULL AS own
    FROM "FormerItem" item, LATERAL (
      SELECT id AS label, decision IS NOT NULL AS kept
      FROM "Post" WHERE item.kind = 'messages' AND id = "rowId"
      UNION ALL SELECT title, EXISTS (SELECT FROM "Revision" WHERE subject = 'link:' || link.id)
        OR left("imageName", 12) <> coalesce((SELECT min("rowId") FROM "FormerItem" WHERE "ownerId" = link.id AND brought), '')
      FROM "MediaLink" link WHERE item.kind = 'links' AND id = "rowId" AND "deletedAt" IS NULL
      UNION ALL SELECT coalesce(nullif("titleEn", ''), "titleEs"), sequence > 0
        OR EXISTS (SELECT FROM "Coming" WHERE "occurrenceId" = event.id)
        OR EXISTS (SELECT FROM "FormerAddress" address WHERE address."rowId" = event.id)
      FROM "Event" event WHERE item.kind = 'events' AND id = "rowId" AND "deletedAt" IS NULL
      UNION ALL SELECT name, (item.kind = 'slides') = ("slidePosition" IS NULL) OR item.values IS NULL AND (listed OR mailed
        OR EXISTS (SELECT FROM "Revision" WHERE subject = 'photo:' || picture.id)
        OR EXISTS (SELECT FROM "Setting" WHERE value = name))
      FROM "Picture" picture WHERE item.kind IN ('slides', 'pictures') AND id = "rowId" AND "deletedAt" IS NULL
      UNION ALL SELECT key, value <> item.values->>'value' OR (key = 'TIME_OF_DEATH'
        AND EXISTS (SELECT FROM "Setting" WHERE key IN ('BIRTH_DATE', 'PUBLISHED') AND NOT sample))
      FROM "Setting" WHERE item.kind = 'settings' AND key = "rowId"
    ) AS thing WHERE brought`;
}

const isPicture = ({ kind, own }: Thing): boolean => !own && (kind === "slides" || kind === "pictures");

async function remove(going: Thing[]): Promise<void> {
  const idsOf = (...kinds: Kind[]): string[] =>
    going.filter(({ kind, own }) => !own && kinds.includes(kind)).map(({ rowId }) => rowId);
  const trashed = idsOf("links", "events", "slides", "pictures");
  const [where, data] = [{ id: { in: trashed } }, { deletedAt: new Date() }];
  await query`DELETE FROM "Post" WHERE id IN (SELECT unnest(${idsOf("messages")}::text[]))`;
  await db().mediaLink.updateMany({ where, data });
  await db().event.updateMany({ where, data });
  await db().picture.updateMany({ where, data });
  for (const { rowId } of going.filter(({ own }) => own)) await removeSlide(rowId);
  for (const { rowId: key, sample } of going.filter(({ kind }) => kind === "settings")) {
    if (sample === null) await db().setting.delete({ where: { key } });
    else await db().setting.update({ where: { key }, data: { value: sample, sample: true } });
  }
  // They keep their old addresses, in case the family takes them out of the trash.
  await query`UPDATE "FormerItem" SET id = ${UNDONE} || gen_random_uuid(), mark = ${data.deletedAt.toISOString()},
    "ownerId" = '', brought = false WHERE brought AND "rowId" = ANY(${trashed})`;
  await query`DELETE FROM "FormerItem" WHERE (NOT brought AND kind <> 'messages' AND NOT starts_with(id, ${UNDONE}))
    OR "ownerId" = ANY(${idsOf("links", "events")}) OR id IN (SELECT unnest(${going.map(({ id }) => id)}::text[]))`;
  await db().formerItem.updateMany({ where: { reported: false }, data: { reported: true } });
}

async function undo(preview: boolean, lang: Lang): Promise<Report> {
  const t = translator(lang);
  const things = await listBrought();
  const leaving = new Set(things.filter(({ kept }) => !kept).map(({ rowId }) => rowId));
  const uses = await listUses(things.filter(isPicture).map(({ rowId }) => rowId));
  for (const thing of things.filter(isPicture))
    thing.kept ||= uses.get(thing.rowId)?.some(({ id }) => !leaving.has(id)) ?? false;
  const going = things.filter(({ kept }) => !kept);
  if (!preview) await remove(going);
  const staying = things
    .filter(({ kept }) => kept)
    .map(({ kind, label }) =>
      kind === "settings"
        ? t(`former.${label as SettingName}`)
        : t(`former.one.${kind}`, { name: asLabel(label) }),
    );
  return { counts: countKinds(going), problems: atMost([...new Set(staying)], lang) };
}

/** What stays, and what the family deleted, is still known afterwards, so another import neither doubles nor revives it. */
export function undoImport(preview: boolean, lang: Lang): Promise<Report> {
  if (preview) return undo(preview, lang);
  return inTurn(() => changeQueue(() => links.inTurn(() => events.inTurn(() => undo(preview, lang)))));
}
