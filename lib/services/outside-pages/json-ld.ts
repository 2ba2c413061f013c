import type { CheerioAPI } from "cheerio";

type Thing = Record<string, unknown>;

export interface LinkedData {
  titles: unknown[];
  descriptions: unknown[];
  images: unknown[];
  dates: unknown[];
}

/** What a page may be about, the likeliest first. Its publisher, author and menus are none of these. */
const SUBJECTS = [/Article|Posting|Report/i, /Video|Episode|Clip/i, /Page/i];
const MOST_THINGS = 200;

const isThing = (value: unknown): value is Thing => typeof value === "object" && value !== null;

function parse(source: string): unknown {
  try {
    // Publishers wrap it in comments, end it with a semicolon and break lines inside its strings.
    const bare = source.replace(/(?:\/\/ ?|\/\* ?)?(?:<!\[CDATA\[|\]\]>)(?: ?\*\/)?|<!--|-->/g, "").trim();
    return JSON.parse(bare.replace(/;$/, "").replace(/[\n\r\t]/g, " "));
  } catch {
    return null;
  }
}

function thingsIn($: CheerioAPI): Thing[] {
  const pending = $("script")
    .toArray()
    .map((script) => parse($(script).text()));
  const things: Thing[] = [];
  for (const value of pending) {
    if (Array.isArray(value)) pending.push(...value.slice(0, MOST_THINGS));
    else if (isThing(value)) {
      if (things.push(value) === MOST_THINGS) break;
      pending.push(value["@graph"], value.mainEntity);
    }
  }
  return things;
}

function isA(kind: RegExp, thing: Thing): boolean {
  return [thing["@type"]].flat().some((type) => typeof type === "string" && kind.test(type));
}

/** What the page's JSON-LD offers for each part of a card, best first and unchecked. */
export function readLinkedData($: CheerioAPI): LinkedData {
  const things = thingsIn($);
  const subjects = SUBJECTS.flatMap((kind) => things.filter((thing) => isA(kind, thing)));
  const values = (...keys: string[]): unknown[] =>
    subjects.flatMap((subject) => keys.flatMap((key) => [subject[key]].flat().slice(0, 3)));
  const addressOf = (image: unknown): unknown => {
    if (!isThing(image)) return image;
    const named = things.find((thing) => image["@id"] && thing["@id"] === image["@id"]);
    return image.url ?? image.contentUrl ?? named?.url ?? named?.contentUrl;
  };
  return {
    titles: values("headline", "name"),
    descriptions: values("description"),
    images: values("image", "thumbnailUrl", "primaryImageOfPage").map(addressOf),
    dates: values("datePublished", "uploadDate", "dateCreated"),
  };
}
