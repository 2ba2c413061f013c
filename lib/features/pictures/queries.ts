import { type Lang, localize } from "@/lib/common/language";
import type { ShownPicture } from "@/lib/common/pictures";
import { db } from "@/lib/server/db";
import type { Picture } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";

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

export async function findPicture(name: string, lang: Lang): Promise<ShownPicture | null> {
  const picture = name ? await db().picture.findUnique({ where: { name } }) : null;
  return picture && toShown(picture, lang);
}

export async function listSlides(lang: Lang): Promise<ShownPicture[]> {
  const slides = await db().picture.findMany({
    where: { slidePosition: { not: null } },
    orderBy: [{ slidePosition: "asc" }, { createdAt: "asc" }],
  });
  return slides.map((slide) => toShown(slide, lang));
}

export async function pictureFileResponse(name: string): Promise<Response> {
  const file = await db().pictureFile.findUnique({ where: { name } });
  if (!file) throw new Refusal(404, "errors.noSuchPicture");
  return new Response(file.bytes, {
    headers: {
      "Content-Type": file.type,
      "Content-Length": String(file.bytes.length),
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}
