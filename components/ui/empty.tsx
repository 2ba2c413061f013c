import type { ReactElement, ReactNode } from "react";
import { Candle } from "./icon";

interface Props {
  heading?: string;
  text?: string;
  /** Something to do about it. */
  children?: ReactNode;
  className?: string;
}

/** Holds the place of what the family has not added yet, so that the page still looks finished. */
export function Empty({ heading, text, children, className = "" }: Props): ReactElement {
  return (
    <div data-empty className={`bg-paper-deep px-5 py-10 text-center sm:py-14 ${className}`}>
      <Candle className="mx-auto mb-4 h-9" />
      {heading && <h2 className="heading mb-2">{heading}</h2>}
      {text && <p className="mx-auto max-w-md font-serif text-xl text-balance text-ink-soft">{text}</p>}
      {children}
    </div>
  );
}
