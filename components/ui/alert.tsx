import type { ComponentProps, ReactElement } from "react";

const TONES = { danger: "border-danger", success: "border-success", warning: "border-gold" };

interface Props extends ComponentProps<"div"> {
  tone: keyof typeof TONES;
  heading?: string;
}

export function Alert({ tone, heading, children, className = "", ...props }: Props): ReactElement {
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={`space-y-2 border-l-4 bg-paper-deep px-4 py-3 ${TONES[tone]} ${className}`}
      {...props}
    >
      {heading && <p className="text-lg font-semibold">{heading}</p>}
      {children}
    </div>
  );
}

/** A `ref` for a notice that replaces the control that had the focus. */
export function takeFocus(element: HTMLElement | null): void {
  element?.setAttribute("tabindex", "-1");
  element?.focus();
}
