import { spawn } from "node:child_process";
import { once } from "node:events";
import { stat } from "node:fs/promises";
import path from "node:path";
import sharp from "sharp";
import { db } from "@/lib/server/db";
import { preparePicture } from "@/lib/services/pictures/prepare";
import { ROOT } from "@/scripts/project";
import { TestSite } from "@/tests/support/site";
import { peakMemory, timeOf } from "./measure";
import { seed } from "./seed";

/** Most as a messaging app passes them on, some straight from a phone's camera. */
const PHOTOS = [
  { count: 1960, width: 1600, height: 1200 },
  { count: 40, width: 4032, height: 3024 },
];

/** Each copy ends in bytes of its own, since a backup stores equal files once. */
async function addPhotos(signal: AbortSignal): Promise<void> {
  for (const { count, width, height } of PHOTOS) {
    const noise = { type: "gaussian", mean: 128, sigma: 9 } as const;
    const grain = sharp({ create: { width, height, channels: 3, background: "gray", noise } });
    const { files, ...picture } = await preparePicture(await grain.jpeg({ quality: 95 }).toBuffer());
    await db().picture.create({ data: { ...picture, files: { createMany: { data: files } } } });
    for (let copy = 1; copy < count; copy++) {
      signal.throwIfAborted();
      const id = `${copy}-${picture.id}`;
      await db().picture.createMany({ data: { ...picture, id, name: `${copy}-${picture.name}` } });
      await db().$executeRaw`
        INSERT INTO "PictureFile" (name, "pictureId", type, bytes)
        SELECT ${id} || name, ${id}, type, bytes || convert_to(${id}, 'UTF8')
        FROM "PictureFile" WHERE "pictureId" = ${picture.id}`;
    }
  }
}

async function measureCommand({ settings }: TestSite, words: string[], signal: AbortSignal): Promise<void> {
  const child = spawn(process.execPath, [path.join(ROOT, "scripts/run.js"), "cli", ...words], {
    env: { ...process.env, ...settings },
    stdio: ["ignore", "ignore", "inherit"],
    signal,
  });
  let milliseconds = 0;
  const peak = await peakMemory(
    child.pid,
    async () => (milliseconds = await timeOf(() => once(child, "close"))),
  );
  if (child.exitCode !== 0) throw new Error(`${words[0]} failed`);
  console.log(`${words[0]}: ${(milliseconds / 1000).toFixed(0)} s, peak memory ${peak.toFixed(0)} MB`);
}

/** The two commands, on a site with 2,000 photos. It needs about 8 GB of disk for a few minutes. */
export async function benchBackup(deadline: AbortSignal): Promise<void> {
  const [from, to] = [await TestSite.create(), await TestSite.create()];
  try {
    const file = path.join(to.settings.DATA_DIR ?? "", "site.zip");
    await seed(from, () => addPhotos(deadline));
    await measureCommand(from, ["backup", file], deadline);
    console.log(`file: ${((await stat(file)).size / 2 ** 20).toFixed(0)} MB`);
    await measureCommand(to, ["restore", file], deadline);
  } finally {
    for (const site of [from, to]) await site.remove();
  }
}
