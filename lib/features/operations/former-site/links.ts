import { addressDigest, withoutTracking } from "@/lib/features/content/media/address";
import { UNDATED } from "@/lib/features/content/media/queries";
import { links as kind } from "@/lib/features/content/media/record";
import { webLink } from "@/lib/i18n/fields";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import type { Importer } from "./importer";
import { readUndone } from "./trash";
import { asText, asTime, asWords, type Clock } from "./values";

const address = webLink("validation.link");

/** The specification's list has no date, and today's would be false. */
function publishedAt(given: Record<string, unknown>, clock: Clock): Date {
  const [day, time] = [asText(given.published_date ?? given.published), asText(given.published_time)];
  try {
    return asTime(
      /^\d{4}-\d\d-\d\d$/.test(day) ? `${day}T${time || "12:00"}` : day || time,
      clock,
    ).toJSDate();
  } catch {
    return UNDATED;
  }
}

export const links: Importer<Omit<Prisma.MediaLinkCreateManyInput, "id">> = {
  kind: "links",
  read(given, clock) {
    const { data } = address.safeParse(asText(given.url).replaceAll(" ", "%20"));
    if (!data) throw new Refusal(400, "media.fetch.notWeb");
    const [url, urlDigest] = [withoutTracking(data), addressDigest(data)];
    const title = asWords(given.title) || url;
    const words = {
      title,
      siteName: asWords(given.site_name),
      description: asWords(given.desc),
      language: "",
    };
    return {
      content: urlDigest,
      label: title,
      pictures: [asText(given.image_name)],
      row: { url, urlDigest, ...words, publishedAt: publishedAt(given, clock) },
    };
  },
  inTurn: (work) => kind.inTurn(work),
  async findTwins(items) {
    // Those in the trash too.
    const where = { urlDigest: { in: items.map(({ content }) => content) } };
    const [found, isUndone] = [await db().mediaLink.findMany({ where }), await readUndone()];
    const own = new Map(found.filter((link) => !isUndone(link)).map((link) => [link.urlDigest, link.id]));
    return items.map(({ content }) => own.get(content));
  },
  async store(items) {
    await kind.destroy({ id: { in: items.map(({ mark }) => mark) } });
    await db().mediaLink.createMany({ data: items.map(({ mark, row }) => ({ id: mark, ...row })) });
    return items.map(({ mark }) => mark);
  },
};
