import { DateTime } from "luxon";
import type { z } from "zod";
import type { Lang } from "@/lib/common/language";
import type { Lifetime } from "@/lib/common/lifetimes";
import { pictureUrl, type ShownPicture } from "@/lib/common/pictures";
import type { Stretch } from "@/lib/common/turns";
import { db } from "@/lib/server/db";
import type { Picture, Prisma } from "@/lib/server/generated/client";
import type { Caller } from "@/lib/server/operation";
import { findPage, findStretch } from "@/lib/server/paging";
import { Refusal } from "@/lib/server/refusal";
import { Reply } from "@/lib/server/reply";
import { withoutHiddenSample } from "@/lib/server/sample";
import { matching } from "@/lib/server/search";
import { readPictureFile } from "./file-bytes";
import {
  findPicture,
  IN_GALLERY,
  LISTED,
  NEWEST_FIRST,
  toShownPicture,
} from "@/lib/services/embeds/pictures";
import {
  type GalleryImage,
  type ListedImage,
  type photoFilter,
  type photosRequest,
  pictureTexts,
} from "./schema";

const PHOTOS_PER_PAGE = 36;
/** With the previews of an upload above them, these fill five screens of a phone. */
const MANAGED_PER_PAGE = 18;

export function toListed({ id, name }: Pick<Picture, "id" | "name">): ListedImage {
  return { image_id: id, image_name: name, image_path: pictureUrl(name) };
}

/** Checks what a PictureField sent. Choosing no picture is allowed. */
export async function requirePictureName(name: string, field: string): Promise<void> {
  if (name && !(await findPicture(name, "en"))) throw new Refusal(400, "pictures.field.gone", { field });
}

export function slidesInOrder(): Promise<Picture[]> {
  return db().picture.findMany({
    where: { ...IN_GALLERY, slidePosition: { not: null } },
    orderBy: [{ slidePosition: "asc" }, { id: "asc" }],
  });
}

export async function listSlides(lang: Lang): Promise<ShownPicture[]> {
  return (await withoutHiddenSample(await slidesInOrder())).map((slide) => toShownPicture(slide, lang));
}

async function findMark(id?: string): Promise<Picture | null> {
  return id ? db().picture.findFirst({ where: { id, purpose: "gallery" } }) : null;
}

/** `before` is the last photo of the page ahead, even if it was deleted since. `next` is that of this page. */
export async function listShownGallery(
  lang: Lang,
  before?: string,
  only: Prisma.PictureWhereInput = {},
): Promise<{ pictures: ShownPicture[]; next?: string }> {
  const mark = await findMark(before);
  const { rows, last } = await findPage(
    { size: PHOTOS_PER_PAGE, past: { createdAt: mark?.createdAt, id: mark?.id } },
    ({ where, ...query }) => db().picture.findMany({ ...query, where: { ...where, ...LISTED, AND: only } }),
  );
  const shown = await withoutHiddenSample(rows);
  return { pictures: shown.map((picture) => toShownPicture(picture, lang)), next: last?.id };
}

type Managed = Omit<GalleryImage, "visibility">;

function toManaged(picture: Picture): Managed {
  const { width, height, slidePosition, listed, altEn, altEs, captionEn, captionEs, creditEn, creditEs } =
    picture;
  const texts = { altEn, altEs, captionEn, captionEs, creditEn, creditEs };
  return { ...toListed(picture), width, height, slidePosition, listed, ...texts };
}

/** Newest first, but the slides in their order. */
export async function listGallery({ name, slides }: z.output<typeof photoFilter> = {}): Promise<Managed[]> {
  const pictures = slides
    ? await slidesInOrder()
    : await db().picture.findMany({ where: { ...IN_GALLERY, name }, orderBy: NEWEST_FIRST });
  return pictures.map(toManaged);
}

/** One page of the family's photos, newest first. */
export async function findPhotos(
  { from, search, until }: z.output<typeof photosRequest>,
  zone: string,
): Promise<Stretch<Managed>> {
  const start = await findMark(from);
  const found = await matching("Picture", Object.keys(pictureTexts.shape), search);
  const end = until && DateTime.fromISO(until, { zone }).endOf("day").toMillis();
  const only = {
    ...IN_GALLERY,
    ...found,
    ...(end && end < Date.now() && { createdAt: { lte: new Date(Math.max(end, 0)) } }),
  };
  const { rows, turns } = await findStretch(
    { size: MANAGED_PER_PAGE, from: { createdAt: start?.createdAt, id: start?.id } },
    ({ where, ...page }) => db().picture.findMany({ ...page, where: { ...where, AND: only } }),
  );
  return { rows: rows.map(toManaged), turns };
}

/** `access` is the caller's to the family's photo. A visitor's needs its post approved, or anyone's sign-in. */
export async function pictureFileResponse(
  name: string,
  access: Lifetime | null,
  { user, request }: Pick<Caller, "user" | "request">,
): Promise<Reply<Response>> {
  const picture = await db().picture.findFirst({
    where: { deletedAt: null, files: { some: { name } } },
    select: { postId: true, post: { select: { status: true } } },
  });
  const ofVisitor = picture?.post?.status === "A" ? "visitorFile" : user && "private";
  const lifetime = picture && (picture.postId ? ofVisitor : access);
  // The bytes of a name never change.
  const ETag = `"${name}"`;
  if (lifetime && request.headers.get("if-none-match")?.includes(ETag))
    return new Reply(new Response(null, { status: 304, headers: { ETag } }), { lifetime });
  const file = lifetime && (await readPictureFile(name));
  if (!file) throw new Refusal(404, "errors.noSuchPicture");
  const headers = { ETag, "Content-Type": file.type, "Content-Length": String(file.bytes.length) };
  return new Reply(new Response(file.bytes, { headers }), { lifetime });
}
