import { formatDay } from "@/lib/common/dates";
import { oneLine } from "@/lib/common/text";
import { typedLines } from "@/lib/common/typed-lines";
import { SHOWN_WITH_PHOTO } from "@/lib/features/community/moderation/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { listTimeline } from "@/lib/features/content/timeline/queries";
import { linkOf } from "@/lib/i18n/typed-link";
import { db } from "@/lib/server/db";
import { inBatches } from "@/lib/server/download";
import type { Picture } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { withoutHiddenSample } from "@/lib/server/sample";
import { IN_GALLERY, LISTED, toShownPicture } from "@/lib/services/embeds/pictures";
import { printedAddress } from "@/lib/services/pdf/blocks";
import type { Book } from "@/lib/services/pdf/book";
import { HALF_PAGE, type Row, together } from "@/lib/services/pdf/compositor";
import { RIGHT_TO_LEFT } from "@/lib/services/pdf/direction";
import { COLORS } from "@/lib/services/pdf/sheets";
import type { BookPart } from "./schema";

/** A post of no more rows than this is not split between pages. */
const SHORT_POST = 8;
const AUTHOR = { italic: true, color: COLORS.ink };

/** Home's slides and the Gallery's, oldest first. An upright one has a page to itself, unless it can share one. */
async function* photos({ set }: Book, { lang, has }: Site): AsyncGenerator<Row> {
  const OR = [{ ...IN_GALLERY, slidePosition: { not: null } }, ...(has("gallery") ? [LISTED] : [])];
  let past: Picture | undefined;
  do {
    const { rows, last } = await findPage(
      { size: 100, past: { createdAt: past?.createdAt, id: past?.id }, oldestFirst: true },
      ({ where, ...page }) => db().picture.findMany({ ...page, where: { AND: [where, { OR }] } }),
    );
    for (const row of await withoutHiddenSample(rows)) {
      const { caption, credit } = toShownPicture(row, lang);
      yield* set.photo(row, row.height > row.width ? 2 * HALF_PAGE : HALF_PAGE, caption.text, credit.text);
    }
    past = last;
  } while (past);
}

/** Without its words for today, which ask a visitor for help. */
async function* timeline({ set }: Book, site: Site): AsyncGenerator<Row> {
  const { t, lang } = site;
  let from: string | undefined;
  do {
    const { rows, turns } = await listTimeline(lang, from);
    for (const { day, title, body, picture, videoUrl, sources } of rows) {
      const links = sources.map(({ name, url }) => [
        name.text || t("site.timeline.sources", { count: 1 }),
        linkOf(url, site).href,
      ]);
      if (videoUrl) links.unshift([t("site.timeline.video"), videoUrl]);
      const rest = [
        ...set.markdown(body),
        ...links.flatMap(([name, url = ""]) => set.text("note", `${name}: ${printedAddress(url)}`)),
      ];
      const photo = picture ? set.photo(picture, HALF_PAGE, picture.caption.text, picture.credit.text) : [];
      const heading = set.text("heading", title.text, { above: 2, keep: false });
      // The day, the title and the photo stay on one page with the start of the rest.
      yield* together([...set.text("day", formatDay(day, lang)), ...heading, ...photo, ...rest.slice(0, 1)]);
      yield* rest.slice(1);
    }
    from = turns.next;
  } while (from);
}

/** Every approved one, oldest first. No signature stands on another page than the end of its words. */
async function* posts(book: Book, site: Site, kind: "memory" | "support"): AsyncGenerator<Row> {
  const { set } = book;
  const batches = inBatches(({ where, ...page }) =>
    db().post.findMany({ ...page, where: { ...where, kind, status: "A" }, select: SHOWN_WITH_PHOTO }),
  );
  for await (const batch of batches) {
    for (const { id, anonymous, firstName, lastName, message, photo, createdAt } of batch) {
      const author = (!anonymous && oneLine(`${firstName} ${lastName}`)) || site.words.support.list.anonymous;
      const words = typedLines(message)
        .split("\n\n")
        .flatMap((paragraph, at) => set.text("body", paragraph, { above: at > 0 ? 8 : photo ? 14 : 24 }));
      const page = kind === "memory" ? "memory" : "supportMessage";
      const address = book.canPrint(message + author) ? "" : printedAddress(site.url(page, id));
      const [name, day] = [
        { text: `— ${author}`, look: AUTHOR },
        site.date(createdAt).replaceAll(" ", "\u00a0"),
      ];
      // After a name that reads from the right, the day's number would be taken for a part of it.
      const signature = RIGHT_TO_LEFT.test(author)
        ? [{ text: `${day} ` }, name]
        : [name, { text: `, ${day}` }];
      const rows = [
        ...(photo ? set.photo(photo, 300).map((row) => ({ ...row, above: 30, keep: true })) : []),
        ...words.slice(0, -1),
        ...together([
          ...words.slice(-1),
          ...set.text("signature", signature),
          ...set.text("note", address && site.t("book.otherScript", { address })),
        ]),
      ];
      yield* rows.length > SHORT_POST ? rows : together(rows);
    }
  }
}

/** Each with its part and its title. Nothing is read until its rows are asked for. */
export function chaptersOf(book: Book, site: Site): [BookPart, string, Iterable<Row> | AsyncIterable<Row>][] {
  const { parts, obituary } = site.words.book;
  const life = site.has("about") && site.text("biography").text ? "biography" : "shortBiography";
  return [
    ["life", parts.life, book.set.markdown(site.text(life))],
    ["life", obituary, site.has("memories") ? book.set.markdown(site.text("obituary")) : []],
    ["photos", parts.photos, photos(book, site)],
    ["timeline", parts.timeline, timeline(book, site)],
    ["memories", parts.memories, posts(book, site, "memory")],
    ["messages", parts.messages, posts(book, site, "support")],
  ];
}
