import type { ComponentProps, ReactElement } from "react";

const LOOKS = {
  primary: "border-ink bg-ink text-paper outline-ink hover:bg-ink-deep",
  secondary: "border-ink text-ink hover:bg-paper-deep",
  gold: "border-gold bg-gold text-ink-deep outline-current hover:brightness-105",
  danger: "border-danger text-danger hover:bg-paper-deep",
};

interface Look {
  look?: keyof typeof LOOKS;
}

export function buttonClass(look: keyof typeof LOOKS = "primary", extra = ""): string {
  return `inline-flex min-h-11 max-w-full items-center justify-center gap-2 rounded-sm border px-5 py-2 text-center font-sans text-base leading-snug font-semibold disabled:opacity-50 aria-disabled:opacity-60 ${LOOKS[look]} ${extra}`;
}

export function Button({ look, className, ...props }: ComponentProps<"button"> & Look): ReactElement {
  return <button type="button" className={buttonClass(look, className)} {...props} />;
}

export function ButtonLink({ look, className, ...props }: ComponentProps<"a"> & Look): ReactElement {
  return <a className={buttonClass(look, className)} {...props} />;
}

/** Spread on a link that leaves the site. */
export const NEW_TAB = { target: "_blank", rel: "noopener noreferrer" };
