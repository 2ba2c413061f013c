import sharp, { type Sharp } from "sharp";
import { masterSize } from "@/lib/common/pictures";
import { MAX_PIXELS, requirePixelsWithinLimit } from "./limits";

/** A picture at its master's size, upright and in sRGB. */
export interface DecodedPicture {
  width: number;
  height: number;
  /** Whether it is transparent or moves, which a JPEG would lose. */
  needsWebp: boolean;
  open: () => Sharp;
}

/** Over all frames. A longer animation would take minutes to encode, so only its first frame is kept. */
const MAX_ANIMATED_PIXELS = 30e6;

// Not "warning": many phones write small flaws into photos that show perfectly well.
const READING = { failOn: "error", limitInputPixels: MAX_PIXELS } as const;

function isTransparent(rgba: Buffer): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 255) return true;
  return false;
}

export async function decode(bytes: Buffer): Promise<DecodedPicture> {
  const header = await sharp(bytes, { ...READING, limitInputPixels: false }).metadata();
  const { width, height } = header.autoOrient;
  requirePixelsWithinLimit(width, height);
  const size = masterSize(width, height);
  const frames = header.pages ?? 1;
  if (frames > 1 && frames * width * height <= MAX_ANIMATED_PIXELS && size.width === header.width) {
    return { ...size, needsWebp: true, open: () => sharp(bytes, { ...READING, animated: true }) };
  }
  const image = sharp(bytes, { ...READING, autoOrient: true });
  // sharp would leave 16-bit color, as in an iPhone's screenshots, in Display P3.
  if (header.space === "rgb16") image.pipelineColourspace("srgb");
  // Bare pixels carry no metadata into what is encoded from them.
  const { data, info } = await image
    .resize({ ...size, fit: "fill" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return {
    ...size,
    needsWebp: info.channels === 4 && isTransparent(data),
    open: () => sharp(data, { raw: { ...size, channels: info.channels } }),
  };
}
