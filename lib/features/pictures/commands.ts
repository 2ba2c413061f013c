import { db } from "@/lib/server/db";
import type { PicturePurpose } from "@/lib/server/generated/client";
import type { PreparedPicture } from "@/lib/services/pictures/prepare";

export async function storePicture(
  { files, ...picture }: PreparedPicture,
  purpose: PicturePurpose,
): Promise<void> {
  await db().picture.create({ data: { ...picture, purpose, files: { createMany: { data: files } } } });
}
