import { create } from "qrcode";
import type { ReactElement } from "react";

/** The blank border that scanners need, in modules. */
const QUIET = 4;

export function QrCode(props: { text: string; label: string; className: string }): ReactElement {
  const { size, data } = create(props.text, { errorCorrectionLevel: "Q" }).modules;
  const squares = Array.from(data, (dark, at) =>
    dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : "",
  );
  const side = size + 2 * QUIET;
  return (
    <svg
      role="img"
      aria-label={props.label}
      viewBox={`${-QUIET} ${-QUIET} ${side} ${side}`}
      shapeRendering="crispEdges"
      className={props.className}
    >
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
