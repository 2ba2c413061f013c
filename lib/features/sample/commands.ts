import sharp from "sharp";
import { SETTING_DEFAULTS } from "@/lib/features/site/schema";
import { db, lockUntilCommit, transaction } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { preparePicture } from "@/lib/services/pictures/prepare";
import { PORTRAIT, SLIDES } from "./drawings";
import { SAMPLE_TEXTS, STARTING_LINKS } from "./texts";
import { SAMPLE_TIMELINE } from "./timeline";

async function isNewSite(): Promise<boolean> {
  return (await db().setting.count()) === 0;
}

/** Fills a new site with the sample content, once, even when two servers start together. */
export async function seedNewSite(): Promise<void> {
  if (!(await isNewSite())) return;
  const pictures = await Promise.all(
    [PORTRAIT, ...SLIDES].map(async ({ svg, ...words }, place) => ({
      ...(await preparePicture(await sharp(Buffer.from(svg)).jpeg({ quality: 98 }).toBuffer())),
      ...words,
      slidePosition: place || null,
    })),
  );
  await transaction(async () => {
    await lockUntilCommit("seed");
    if (!(await isNewSite())) return;
    const sample = true;
    for (const { files, ...picture } of pictures) {
      await db().picture.create({ data: { ...picture, sample, files: { createMany: { data: files } } } });
    }
    await db().text.createMany({
      data: [
        ...Object.entries(SAMPLE_TEXTS).map(([key, text]) => ({ key, ...text, sample })),
        ...Object.entries(STARTING_LINKS).map(([key, text]) => ({ key, ...text })),
      ],
    });
    await db().timelineEntry.createMany({
      data: SAMPLE_TIMELINE.map((entry) => ({ id: newId(), ...entry, sample })),
    });
    await db().setting.createMany({
      data: [
        { key: "BIRTH_DATE", value: "1997-05-04", sample },
        { key: "TIME_OF_DEATH", value: SETTING_DEFAULTS.TIME_OF_DEATH, sample },
        { key: "PORTRAIT", value: pictures[0]?.name ?? "", sample },
        { key: "TIME_ZONE", value: SETTING_DEFAULTS.TIME_ZONE },
      ],
    });
  });
}
