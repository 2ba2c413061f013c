import { DateTime } from "luxon";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import type { MediaLink as Row } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { RecordKind } from "@/lib/services/records/kind";
import { retireImage } from "./image-copy";
import { isListed, publishedFields, UNDATED } from "./queries";
import type { CardValues } from "./schema";

type Card = Omit<CardValues, "image_name" | "remove_image">;

/** A card's columns. Whichever it lacks of a date and a time is taken from the present. */
export function columnsOf(
  card: Partial<Card> & Pick<Card, "title">,
  zone: string,
): Pick<Row, "siteName" | "title" | "description" | "language" | "publishedAt"> {
  const { published_date, published_time } = { ...publishedFields(new Date(), zone), ...card };
  const { site_name: siteName = "", title, desc: description = "", lang: language = "" } = card;
  const publishedAt = published_date
    ? DateTime.fromISO(`${published_date}T${published_time || "12:00"}`, { zone }).toJSDate()
    : UNDATED;
  return { siteName, title, description, language, publishedAt };
}

export async function requireUnlisted(url: string): Promise<void> {
  if (await isListed(url)) throw new Refusal(409, "media.alreadyListed", { field: "url" });
}

export const links = new RecordKind<Row, Card>({
  kind: "link",
  table: "MediaLink",
  gone: "media.noSuchLink",
  title: ({ title }) => title,
  publicWhile: (isOn) => isOn("media"),
  read: async ({ title, description: desc, siteName: site_name, language: lang, publishedAt }) => ({
    ...{ title, desc, site_name, lang },
    ...publishedFields(publishedAt, await getTimeZone()),
  }),
  write: async (card) => columnsOf(card, await getTimeZone()),
  beforeDelete: ({ imageName }) => retireImage(imageName),
  beforeBringingBack: async ({ url, imageName }) => {
    await requireUnlisted(url);
    await db().picture.updateMany({ where: { name: imageName }, data: { deletedAt: null } });
    return {};
  },
});
