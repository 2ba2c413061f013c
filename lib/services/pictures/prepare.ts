import sharp from "sharp";
import { sizedName, storedWidths } from "@/lib/common/pictures";
import { newId } from "@/lib/server/keys";

export interface PreparedPicture {
  id: string;
  name: string;
  width: number;
  height: number;
  files: { name: string; type: string; bytes: Uint8Array<ArrayBuffer> }[];
}

/** Encodes a master and its smaller sizes. Slow: call it before a transaction, not inside. */
export async function preparePicture(bytes: Uint8Array): Promise<PreparedPicture> {
  const id = newId();
  const name = `${id}.jpg`;
  const { data: master, info } = await sharp(bytes)
    .jpeg({ quality: 90 })
    .toBuffer({ resolveWithObject: true });
  const files = [{ name, type: "image/jpeg", bytes: new Uint8Array(master) }];
  for (const width of storedWidths(info.width)) {
    const sized = await sharp(master).resize({ width }).webp({ quality: 80 }).toBuffer();
    files.push({ name: sizedName(name, width), type: "image/webp", bytes: new Uint8Array(sized) });
  }
  return { id, name, width: info.width, height: info.height, files };
}
