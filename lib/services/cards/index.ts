import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { ReactElement } from "react";
import satori from "satori";
import sharp, { type Sharp } from "sharp";
import { CARD_SIZE, POSTER_SIZES } from "@/lib/common/pictures";
import { db } from "@/lib/server/db";
import { log } from "@/lib/server/log";
import { asDrawn, drawable, fontsFor } from "./fonts";
import { type Card, cardLayout, COLORS, PICTURE_WIDTH } from "./layouts";
import { photoSize, type Poster, posterLayout } from "./poster";

export type { Card };
export { drawable };

/** WhatsApp is reported to drop a larger preview. */
const MOST_BYTES = 300_000;

/** A poster takes several times a card's memory, and a link's preview must not wait behind a crowd of them. */
const inTurn = pLimit(1);

/** Keyed by everything on the card, so it is never stale. Simultaneous requests share one render. */
const rendered = new LRUCache<string, Buffer<ArrayBuffer>, { card: Card; poster?: Poster }>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (jpeg) => jpeg.length,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: { card, poster } }) => {
    log("info", "card drawn");
    const [kicker = "", byline = "", foot = ""] = [card.kicker, card.byline, card.foot].map(asDrawn);
    const drawn = { ...card, kicker, byline, foot, words: card.words.split("\n").map(asDrawn).join("\n") };
    return Buffer.from(await (poster ? inTurn(renderPoster, drawn, poster) : renderCard(drawn)));
  },
});

async function pictureOf({ picture: name }: Card): Promise<Sharp | undefined> {
  const picture = { deletedAt: null, postId: null };
  const file = name ? await db().pictureFile.findUnique({ where: { name, picture } }) : null;
  return file ? sharp(file.bytes).flatten({ background: COLORS.paper }) : undefined;
}

async function draw(layout: ReactElement, card: Card, size: typeof CARD_SIZE): Promise<Sharp> {
  const fonts = await fontsFor(card.kicker + (card.lead ?? "") + card.words + card.byline + card.foot);
  return sharp(Buffer.from(await satori(layout, { ...size, ...fonts })));
}

async function renderCard(card: Card): Promise<Buffer> {
  const picture = await pictureOf(card);
  const image = await draw(cardLayout(card, Boolean(picture)), card, CARD_SIZE);
  if (picture) {
    const input = await picture
      .resize(card.pictureOnly ? CARD_SIZE.width : PICTURE_WIDTH, CARD_SIZE.height, { position: "attention" })
      .toBuffer();
    image.composite([{ input, gravity: "east" }]);
  }
  for (let quality = 84; ; quality -= 15) {
    const jpeg = await image.jpeg({ quality }).toBuffer();
    if (jpeg.length < MOST_BYTES || quality < 20) return jpeg;
  }
}

async function renderPoster(card: Card, poster: Poster): Promise<Buffer> {
  const picture = await pictureOf(card);
  const size = picture && photoSize(poster.shape, await picture.metadata(), card);
  const bytes = await picture?.resize(size).jpeg({ quality: 92 }).toBuffer();
  const photo = size && { ...size, src: `data:image/jpeg;base64,${bytes?.toString("base64")}` };
  const image = await draw(posterLayout(card, poster, photo), card, POSTER_SIZES[poster.shape]);
  return image.jpeg({ quality: 84, chromaSubsampling: "4:4:4" }).toBuffer();
}

/** A JPEG: 1200×630 for link previews, or else a poster. */
export async function cardResponse(card: Card, poster?: Poster): Promise<Response> {
  const context = { card, poster };
  return new Response(await rendered.forceFetch(JSON.stringify(context), { context }), {
    headers: { "Content-Type": "image/jpeg" },
  });
}
