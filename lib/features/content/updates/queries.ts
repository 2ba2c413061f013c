import { fileIdsIn } from "@/lib/common/embeds";
import type { Lang } from "@/lib/common/language";
import { withEmbeds } from "@/lib/services/embeds";
import { findGalleryPictures } from "@/lib/services/embeds/pictures";
import { db } from "@/lib/server/db";
import type { Prisma, Update } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import type { ShownUpdate, StoredUpdate, UpdatePage } from "./schema";
import { bodyOf, nameOf, openingOf } from "./words";

const PAGE_SIZE = 20;

export function toStored({ titleEn, titleEs, bodyEn, bodyEs, ...row }: Update): StoredUpdate {
  return { ...row, title: { en: titleEn, es: titleEs }, body: { en: bodyEn, es: bodyEs } };
}

export async function toShown(updates: StoredUpdate[], lang: Lang): Promise<ShownUpdate[]> {
  const filesOf = (update: StoredUpdate): string[] => fileIdsIn(bodyOf(update, lang).text);
  const ids = updates.flatMap(filesOf);
  const pictures = ids.length > 0 ? await findGalleryPictures(ids, lang) : {};
  return updates.map((update) => {
    const { id, day, savedAt, title } = update;
    const body = bodyOf(update, lang);
    const photos = filesOf(update).flatMap((file) => pictures[file] ?? []);
    return {
      ...{ id, day, savedAt, body },
      title: nameOf(update, lang),
      untitled: !title.en && !title.es,
      cover: photos.find(({ name }) => name === update.picture) ?? photos[0],
      summary: openingOf(body.text, 240),
    };
  });
}

export async function findUpdate(id: string): Promise<StoredUpdate | null> {
  const row = await db().update.findUnique({ where: { id, deletedAt: null } });
  return row && toStored(row);
}

export async function findPublishedUpdate(id: string, lang: Lang): Promise<ShownUpdate | null> {
  const update = await findUpdate(id);
  const [shown] = await toShown(update?.published ? [update] : [], lang);
  if (!shown) return null;
  return { ...shown, body: await withEmbeds(shown.body, lang) };
}

/** Newest first. A `before` that names no update in the list gives the first page. */
async function readPage(
  where: Pick<Prisma.UpdateWhereInput, "published">,
  before: string | undefined,
  size: number,
): Promise<UpdatePage<StoredUpdate>> {
  const cursor = before ? await db().update.findFirst({ where: { ...where, id: before } }) : null;
  const { rows, last } = await findPage(
    { size, past: { day: cursor?.day, serial: cursor?.serial } },
    (page) => db().update.findMany({ ...page, where: { ...page.where, ...where, deletedAt: null } }),
  );
  return { updates: rows.map(toStored), next: last?.id };
}

/** The newest page, drafts too. */
export function listAllUpdates(): Promise<UpdatePage<StoredUpdate>> {
  return readPage({}, undefined, PAGE_SIZE);
}

export async function listUpdates(
  lang: Lang,
  { before, size = PAGE_SIZE }: { before?: string; size?: number } = {},
): Promise<UpdatePage> {
  const { updates, next } = await readPage({ published: true }, before, size);
  return { updates: await toShown(updates, lang), next };
}
