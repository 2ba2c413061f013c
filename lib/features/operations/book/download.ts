import { LRUCache } from "lru-cache";
import type { Lang } from "@/lib/common/language";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { downloadResponse } from "@/lib/server/download";
import { logError } from "@/lib/server/log";
import { processWide } from "@/lib/server/process-wide";
import { Refusal } from "@/lib/server/refusal";
import { findPicture } from "@/lib/services/embeds/pictures";
import { printedAddress } from "@/lib/services/pdf/blocks";
import { Book } from "@/lib/services/pdf/book";
import { chaptersOf } from "./chapters";
import { partsShown } from "./schema";

const AT_ONCE = 4;

/** The books being made. One whose reader has stalled for a minute does no work, and keeps nobody out. */
const underWay = processWide("books", () => new LRUCache<symbol, true>({ max: 100, ttl: 60_000 }));

async function writeFront(book: Book, site: Site): Promise<void> {
  const [{ set }, { t, name, lifeDates }] = [book, site];
  const portrait = await findPicture(site.settings.PORTRAIT, site.lang);
  const named = set.text("name", name, name.length > 45 ? { size: 24, leading: 29 } : {});
  const dates = [set.rule(14), ...set.text("motto", lifeDates, { size: 14, above: 18 })];
  const above = portrait ? [...set.photo(portrait, 380), set.rule(14, 0)] : [];
  await book.frontPage("cover", [...above, ...named, ...dates], 0.4);
  const tagline = set.text("motto", site.text("tagline").text, { above: 60 });
  await book.frontPage(
    "right",
    [...set.text("motto", t("book.inMemory")), ...named, ...dates, ...tagline],
    0.3,
  );
  const ofPortrait = [portrait?.caption.text, portrait?.credit.text].filter(Boolean).join(" · ");
  const colophon = [
    t("book.colophon", { day: site.date(Date.now()), address: printedAddress(site.url("home")) }),
    ofPortrait && t("book.onCover", { words: ofPortrait }),
  ];
  await book.frontPage(
    "left",
    colophon.flatMap((words) => set.text("note", words)),
    1,
  );
}

async function* writeBook(site: Site, chosen: readonly string[]): AsyncGenerator<Buffer> {
  const book = new Book(`${site.t("book.inMemory")} ${site.name}`, site.lang, site.name);
  const parts = chosen.length > 0 ? chosen : partsShown(site);
  await writeFront(book, site);
  for (const [part, title, rows] of chaptersOf(book, site))
    if (parts.includes(part)) yield* book.chapter(title, rows);
  yield* book.endWithContents(site.t("book.contents"));
}

/** Those parts, or else all that are public, as a book that is set only as fast as it is downloaded. A failure breaks the download off. */
export async function bookPdf(lang: Lang, parts: readonly string[], method = "GET"): Promise<Response> {
  const site = await getSite(lang);
  const turn = Symbol();
  underWay.purgeStale();
  if (underWay.size >= AT_ONCE)
    throw new Refusal(429, "book.busy", { values: { limit: AT_ONCE }, retryAfterSeconds: 60 });
  // Next answers HEAD with this handler, and would neither read the body nor close it.
  if (method !== "HEAD") underWay.set(turn, true);
  async function* bytes(): AsyncGenerator<Buffer> {
    if (method === "HEAD") return;
    try {
      for await (const chunk of writeBook(site, parts)) {
        underWay.set(turn, true);
        yield chunk;
      }
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) logError("book failed", error);
      throw error;
    } finally {
      underWay.delete(turn);
    }
  }
  return downloadResponse(`${site.t("book.file")}-${site.nameSlug}.pdf`, "application/pdf", bytes());
}
