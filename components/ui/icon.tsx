import type { ReactElement } from "react";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5 5-5",
  previous: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  play: "M8 5.5v13l11-6.5z",
  plus: "M12 5v14M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  trash: "M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13",
  pdf: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  recording: "M4 10v4M8 7v10M12 4v16M16 8v8M20 11v2",
  pause: "M9 6v12M15 6v12",
  urgent: "M12 3.5l9.5 16.5h-19zM12 10v4.5M12 17.2v.1",
  today: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  post: "M12 8v8M8 12h8M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  review: "M4 5h16v12h-9l-4 3.5V17H4zM9 11l2.2 2.2L15.5 9",
  more: "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
  photo: "M4 8h3.5L9 5.5h6L16.5 8H20v11H4zM12 10a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z",
  voice: "M9 6.5a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11.5a6 6 0 0 0 12 0M12 17.5V21",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.2 15.2L20 20",
  outside: "M9 7h8v8M17 7L7 17",
};

/** Decoration only: the control around it carries the name. */
export function Icon({
  name,
  className = "size-6",
}: {
  name: keyof typeof PATHS;
  className?: string;
}): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`shrink-0 fill-none stroke-current ${className}`}>
      <path d={PATHS[name]} strokeWidth="1.75" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}

export function Candle({ className }: { className: string }): ReactElement {
  return (
    <svg viewBox="0 0 16 32" aria-hidden className={`shrink-0 ${className}`}>
      <path className="fill-gold" d="M8.3 0c1 3.8 4.2 6.2 4.2 9.6a4.5 4.5 0 0 1-9 0C3.5 6 7.2 4 8.3 0z" />
      <path className="fill-current" d="M4 17h8v15H4z" />
    </svg>
  );
}
