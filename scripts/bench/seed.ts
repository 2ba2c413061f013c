import sharp from "sharp";
import { seedNewSite } from "@/lib/features/operations/setup/seed";
import { saveSetting } from "@/lib/features/content/site/commands";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { preparePicture } from "@/lib/services/pictures/prepare";
import { addMessages } from "./rows";

export const SUPPORT_PAGE = "/en/subscribe";

/** A site with every text filled in. Publishing the real way would delete the sample. */
export async function publishSample(): Promise<void> {
  await seedNewSite();
  await saveSetting("PUBLISHED", "true");
}

export async function twentyMessages(): Promise<void> {
  await publishSample();
  await addMessages(20);
}

export async function addUpdate(): Promise<void> {
  const body = "We still ask for answers, and we thank everyone who stands with us. ".repeat(20);
  const words = {
    titleEn: "A year of questions",
    titleEs: "Un año de preguntas",
    bodyEn: body,
    bodyEs: body,
  };
  await db().update.create({
    data: { id: "u1", day: "2025-09-13", ...words, published: true, version: 1, savedAt: new Date() },
  });
}

export async function addQuestions(count: number): Promise<void> {
  const [question, askedOf] = ["When will the report of the review be released?", "The Example Office"];
  await db().question.createMany({
    data: Array.from({ length: count }, (_, place) => ({
      ...{
        id: `q${place}`,
        questionEn: question,
        questionEs: question,
        askedOfEn: askedOf,
        askedOfEs: askedOf,
      },
      ...{
        askedOn: "2025-01-15",
        recordsRequest: false,
        dueOn: "",
        appealBy: "",
        published: true,
        version: 1,
      },
    })),
  });
}

/** Blotches of color, which weigh about what a photograph does at any size. */
export async function photograph(
  width: number,
  height: number,
  id?: string,
): Promise<Prisma.PictureCreateInput> {
  const noise = { type: "gaussian", mean: 128, sigma: 30 } as const;
  const create = { width: width / 16, height: height / 16, channels: 3, background: "gray", noise } as const;
  const small = await sharp({ create }).png().toBuffer();
  const large = await sharp(small).resize(width, height).jpeg().toBuffer();
  const { files, ...picture } = await preparePicture(large, id);
  return { ...picture, files: { createMany: { data: files } } };
}

/** The sample's drawings weigh next to nothing. This puts a photograph in each one's place, and gives every link one. */
export async function addPhotographs(): Promise<void> {
  await db().pictureFile.deleteMany();
  for (const { id, width, height } of await db().picture.findMany()) {
    const data = await (height > width ? photograph(1280, 1600, id) : photograph(1600, 1200, id));
    await db().picture.update({ where: { id }, data });
  }
  for (const { id } of await db().mediaLink.findMany()) {
    const { name } = await db().picture.create({
      data: { ...(await photograph(1200, 640)), purpose: "media" },
    });
    await db().mediaLink.update({ where: { id }, data: { imageName: name, imageWidth: 1200 } });
  }
}
