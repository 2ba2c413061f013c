import { type Lang, localize } from "@/lib/common/language";
import { pictureUrl, type ShownPicture } from "@/lib/common/pictures";
import { db } from "@/lib/server/db";
import type { Picture } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import type { GalleryImage, ListedImage } from "./schema";

export const IN_GALLERY = { purpose: "gallery", deletedAt: null } as const;

function toShown(picture: Picture, lang: Lang): ShownPicture {
  return {
    name: picture.name,
    width: picture.width,
    height: picture.height,
    alt: localize(lang, { en: picture.altEn, es: picture.altEs }),
    caption: localize(lang, { en: picture.captionEn, es: picture.captionEs }),
    credit: localize(lang, { en: picture.creditEn, es: picture.creditEs }),
  };
}

export function toListed({ id, name }: Pick<Picture, "id" | "name">): ListedImage {
  return { image_id: id, image_name: name, image_path: pictureUrl(name) };
}

/** Null for no name, an unknown one, or a deleted picture. */
export async function findPicture(name: string, lang: Lang): Promise<ShownPicture | null> {
  const picture = name ? await db().picture.findUnique({ where: { name, deletedAt: null } }) : null;
  return picture && toShown(picture, lang);
}

/** Checks what a PictureField sent. Choosing no picture is allowed. */
export async function requirePictureName(name: string, field: string): Promise<void> {
  if (name && !(await db().picture.count({ where: { name, deletedAt: null } }))) {
    throw new Refusal(400, "photos.field.gone", { field });
  }
}

export function slidesInOrder(): Promise<Picture[]> {
  return db().picture.findMany({
    where: { ...IN_GALLERY, slidePosition: { not: null } },
    orderBy: [{ slidePosition: "asc" }, { id: "asc" }],
  });
}

export async function listSlides(lang: Lang): Promise<ShownPicture[]> {
  return (await slidesInOrder()).map((slide) => toShown(slide, lang));
}

/** Newest first. */
export async function listGallery(): Promise<GalleryImage[]> {
  const pictures = await db().picture.findMany({
    where: IN_GALLERY,
    omit: { sample: true, createdAt: true, purpose: true, deletedAt: true },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
  });
  return pictures.map(({ id, name, ...details }) => ({ ...toListed({ id, name }), ...details }));
}

export async function pictureFileResponse(name: string): Promise<Response> {
  const file = await db().pictureFile.findUnique({ where: { name, picture: { deletedAt: null } } });
  if (!file) throw new Refusal(404, "errors.noSuchPicture");
  return new Response(file.bytes, {
    headers: {
      "Content-Type": file.type,
      "Content-Length": String(file.bytes.length),
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}
