import type { CSSProperties, ReactElement } from "react";
import { CARD_SIZE } from "@/lib/common/pictures";

export interface Card {
  /** The small line on top. */
  kicker: string;
  /** One larger line of ours above the words, such as a count. */
  lead?: string;
  /** The large words: a name or a message. */
  words: string;
  /** Under the large words: dates or an author. */
  byline: string;
  /** The line at the foot. */
  foot: string;
  /** The name of a stored picture, shown at the side. */
  picture?: string;
  /** The picture fills the card, without words. */
  pictureOnly?: boolean;
}

export const PICTURE_WIDTH = 420;

export const COLORS = { ink: "#15233f", paper: "#faf6ee", gold: "#dcae4f" };

function sizeFor(words: string): number {
  // A line that ends early takes a line's room.
  const length = words.length + 20 * (words.split("\n").length - 1);
  return length <= 24 ? 88 : length <= 60 ? 62 : length <= 120 ? 48 : 39;
}

export function clamped(lines: number, style: CSSProperties): CSSProperties {
  return { display: "block", lineClamp: lines, wordBreak: "break-word", whiteSpace: "pre-line", ...style };
}

export const LEAD_HEIGHT = 90;

export function leadLine(lead: string, width: number, color: string): ReactElement {
  // In a narrow column it takes two lines.
  const fontSize = Math.max(44, Math.min(76, (1.9 * width) / lead.length));
  return (
    <div
      style={{ display: "flex", alignItems: "center", height: LEAD_HEIGHT, lineHeight: 1, fontSize, color }}
    >
      {lead}
    </div>
  );
}

/** The card without its picture, which sharp lays over the right side. */
export function cardLayout({ kicker, lead, words, byline, foot }: Card, withPicture: boolean): ReactElement {
  const column: CSSProperties = { display: "flex", flexDirection: "column" };
  const [fontSize, height] = lead ? [words.length <= 70 ? 44 : 35, 210] : [sizeFor(words), 300];
  return (
    <div
      style={{
        ...CARD_SIZE,
        ...column,
        boxSizing: "border-box",
        justifyContent: "space-between",
        padding: `52px ${withPicture ? PICTURE_WIDTH + 52 : 64}px 48px 64px`,
        background: COLORS.paper,
        color: COLORS.ink,
        borderTop: `10px solid ${COLORS.gold}`,
      }}
    >
      <div style={clamped(2, { fontSize: 30, color: "#7f590c" })}>{kicker}</div>
      <div style={column}>
        {lead && leadLine(lead, withPicture ? 660 : 1070, "#7f590c")}
        <div style={clamped(Math.floor(height / (fontSize * 1.18)), { fontSize, lineHeight: 1.18 })}>
          {words}
        </div>
        <div style={clamped(1, { fontSize: 28, marginTop: 18, color: "#4b556b" })}>{byline}</div>
      </div>
      <div style={clamped(1, { fontSize: 28, paddingTop: 18, borderTop: "2px solid #dcd2bd" })}>{foot}</div>
    </div>
  );
}
