import pLimit from "p-limit";
import sharp from "sharp";
import { sizedName, storedWidths } from "@/lib/common/pictures";
import { newId } from "@/lib/server/keys";
import { logError } from "@/lib/server/log";
import { processWide } from "@/lib/server/process-wide";
import { Refusal } from "@/lib/server/refusal";
import { decode, type DecodedPicture } from "./decode";
import { requireFormat } from "./format";
import { heicToPng } from "./heic";
import { requireBytesWithinLimit } from "./limits";

export interface PreparedPicture {
  id: string;
  name: string;
  width: number;
  height: number;
  files: { name: string; type: string; bytes: Uint8Array<ArrayBuffer> }[];
}

/** One picture at a time, so that memory stays bounded and pages keep a core and Node's other threads. */
const inTurn = processWide("pictures", () => pLimit(1));

// Its cache would keep the last pictures' pixels, and none is ever opened again.
sharp.cache(false);

/** How many pictures wait for their turn. */
export const picturesWaiting = (): number => inTurn.pendingCount;

/** A stored picture as a JPEG of at most this width, on white where it was transparent. */
export function printCopy(master: Uint8Array, width: number): Promise<Buffer> {
  const sized = sharp(master).resize({ width, withoutEnlargement: true }).flatten({ background: "white" });
  return inTurn(() => sized.jpeg({ quality: 90 }).toBuffer());
}

async function encode(
  { width, height, needsWebp, open }: DecodedPicture,
  id: string,
): Promise<PreparedPicture> {
  const name = `${id}.${needsWebp ? "webp" : "jpg"}`;
  const master = needsWebp ? open().webp({ quality: 92, effort: 2 }) : open().jpeg({ quality: 90 });
  const type = needsWebp ? "image/webp" : "image/jpeg";
  const files = [{ name, type, bytes: new Uint8Array(await master.toBuffer()) }];
  for (const size of storedWidths(width)) {
    const sized = await open().resize({ width: size }).webp({ quality: 75, effort: 2 }).toBuffer();
    files.push({ name: sizedName(name, size), type: "image/webp", bytes: new Uint8Array(sized) });
  }
  return { id, name, width, height, files };
}

/**
 * Encodes a master and its smaller sizes: upright, in sRGB and without metadata. Throws a Refusal for a file
 * that is not a usable picture. Slow: call it before a transaction, not inside. A Blob is read only in its turn.
 */
export async function preparePicture(
  source: Blob | Uint8Array,
  id: string = newId(),
): Promise<PreparedPicture> {
  requireBytesWithinLimit(source instanceof Blob ? source.size : source.length);
  try {
    return await inTurn(async () => {
      const file = source instanceof Blob ? Buffer.from(await source.arrayBuffer()) : Buffer.from(source);
      return encode(await decode(requireFormat(file) === "heic" ? await heicToPng(file) : file), id);
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // The decoders' errors do not tell a damaged file from a fault of this server.
    logError("picture could not be read", error);
    throw new Refusal(400, "pictures.refused.damaged");
  }
}
