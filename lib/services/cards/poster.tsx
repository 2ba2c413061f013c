import type { CSSProperties, ReactElement } from "react";
import { POSTER_SIZES, type PosterShape } from "@/lib/common/pictures";
import { type Card, clamped, COLORS, LEAD_HEIGHT, leadLine } from "./layouts";

interface Size {
  width: number;
  height: number;
}

/** A card as a picture to post by itself. It has no link, so it shows the site's `address`. */
export interface Poster {
  shape: PosterShape;
  address: string;
}

/** An app's own controls cover the top and the foot of a story. */
const MARGINS = { story: { x: 84, y: 190 }, square: { x: 72, y: 64 } };
const GAP = 44;
const FOOT = 130;
const SMALL_TYPE = { story: 38, square: 31 };

/** About how wide a text is, in its type's size. Capitals and other scripts are wider. */
const ems = (text: string): number =>
  0.5 * text.length + 0.25 * text.replace(/[^\p{Lu}\u2e80-\uffff]/gu, "").length;

/** The height of the lines above and below the large words. */
function smallLines(shape: PosterShape, { kicker, lead, byline }: Card, width: number): number {
  const size = SMALL_TYPE[shape];
  const lines = (text: string): number => Math.min(3, Math.ceil((ems(text) * size) / width));
  return (lead ? 78 + LEAD_HEIGHT : 60) + 1.2 * size * (lines(kicker) + lines(byline));
}

const isBeside = (shape: PosterShape, photo: Size): boolean =>
  shape === "square" && photo.height > photo.width * 0.9;

function roomIn(shape: PosterShape): Size {
  const [{ width, height }, { x, y }] = [POSTER_SIZES[shape], MARGINS[shape]];
  return { width: width - 2 * x, height: height - 2 * y - FOOT };
}

/** The size at which a photo is shown. It is never cropped, which could cut someone out. */
export function photoSize(shape: PosterShape, photo: Size, card: Card): Size {
  const [room, { words }] = [roomIn(shape), card];
  const forWords =
    smallLines(shape, card, room.width) +
    GAP +
    Math.min(shape === "story" ? 380 : 200, 70 + 1.5 * words.length);
  const scale = isBeside(shape, photo)
    ? Math.min((words.length > 90 ? 400 : 480) / photo.width, room.height / photo.height)
    : Math.min(room.width / photo.width, (room.height - forWords) / photo.height);
  return { width: Math.ceil(photo.width * scale), height: Math.ceil(photo.height * scale) };
}

/** The largest type in which the words should fit, and how many lines there is room for. */
function typeFor({ lead, words }: Card, { width, height }: Size): { fontSize: number; lines: number } {
  const longest = Math.min(10, 1.2 * Math.max(...words.split(/\s/).map(ems)));
  for (let fontSize = lead ? 52 : 104; ; fontSize -= 4) {
    const [perLine, lines] = [width / fontSize, Math.floor(height / (fontSize * 1.16))];
    const needed = words.split("\n").reduce((sum, line) => sum + Math.ceil(ems(line) / perLine), 0);
    const fits = needed <= Math.min(lines, 640 / fontSize) && longest <= perLine;
    if (fits || fontSize <= 32) return { fontSize, lines };
  }
}

export function posterLayout(
  card: Card,
  { shape, address }: Poster,
  photo?: Size & { src: string },
): ReactElement {
  const [room, margins] = [roomIn(shape), MARGINS[shape]];
  const beside = photo && isBeside(shape, photo);
  const width = beside ? room.width - photo.width - GAP : room.width;
  const height = room.height - smallLines(shape, card, width) - (beside ? 0 : GAP + (photo?.height ?? 120));
  const { fontSize, lines } = typeFor(card, { width, height });
  const small = SMALL_TYPE[shape];
  const centered: CSSProperties = { display: "flex", flexDirection: "column", alignItems: "center" };
  const text: CSSProperties = { maxWidth: width, textAlign: beside ? "left" : "center" };
  return (
    <div
      style={{
        ...POSTER_SIZES[shape],
        ...centered,
        boxSizing: "border-box",
        padding: `${margins.y}px ${margins.x}px`,
        background: COLORS.ink,
        color: COLORS.paper,
      }}
    >
      <div
        style={{
          ...room,
          ...centered,
          justifyContent: "center",
          gap: GAP,
          flexDirection: beside ? "row" : "column",
        }}
      >
        {photo ? (
          <img {...photo} alt="" />
        ) : (
          <svg viewBox="0 0 16 32" width={60} height={120}>
            <path fill={COLORS.gold} d="M8.3 0c1 3.8 4.2 6.2 4.2 9.6a4.5 4.5 0 0 1-9 0C3.5 6 7.2 4 8.3 0z" />
            <path fill={COLORS.paper} d="M4 17h8v15H4z" />
          </svg>
        )}
        <div style={{ ...centered, width, gap: 18, alignItems: beside ? "flex-start" : "center" }}>
          <div style={clamped(3, { ...text, fontSize: small, color: COLORS.gold })}>{card.kicker}</div>
          {card.lead && leadLine(card.lead, width, COLORS.gold)}
          <div style={clamped(lines, { ...text, fontSize, lineHeight: 1.16 })}>{card.words}</div>
          <div style={clamped(3, { ...text, fontSize: small, color: "#c9cedb" })}>{card.byline}</div>
        </div>
      </div>
      <div style={{ ...centered, height: FOOT, justifyContent: "flex-end", gap: 8 }}>
        <div style={{ width: 72, height: 3, marginBottom: 16, background: COLORS.gold }} />
        <div style={clamped(1, { fontSize: 28, color: "#c9cedb" })}>{card.foot}</div>
        <div style={{ fontSize: Math.min(46, (1.8 * room.width) / address.length) }}>{address}</div>
      </div>
    </div>
  );
}
