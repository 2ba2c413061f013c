import { fold } from "@/lib/common/text";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";

/** The sample's person and places, also as they stand in its hashtag. */
const FICTION = /tomas ?ejemplo|villa ejemplo|academia ejemplo|ejemplo training/;

/** Deletes the sample for good. Refuses if some of it was copied into the family's own texts. */
export async function removeSample(): Promise<void> {
  const where = { sample: true };
  await db().text.deleteMany({ where });
  await db().setting.deleteMany({ where });
  await db().timelineEntry.deleteMany({ where });
  await db().picture.deleteMany({ where });

  const texts = await db().text.findMany();
  const entries = await db().timelineEntry.findMany({ where: { deletedAt: null } });
  const written = [
    ...texts.flatMap(({ en, es }) => [en, es]),
    ...entries.flatMap(({ titleEn, titleEs, bodyEn, bodyEs }) => [titleEn, titleEs, bodyEn, bodyEs]),
  ];
  const copied = written
    .flatMap((text) => text.split(/(?<=[.\n])/))
    .find((sentence) => FICTION.test(fold(sentence)));
  if (copied) throw new Refusal(409, "setup.publish.fictionLeft", { values: { words: copied.trim() } });
}
