import type { ReactElement, ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { ACCEPTED_PICTURES } from "./send-picture";

interface Props {
  multiple?: boolean;
  onChoose: (files: File[]) => void;
  children: ReactNode;
}

/** A file input that looks like a button, because the browser's own speaks the browser's language. */
export function FileButton({ multiple, onChoose, children }: Props): ReactElement {
  const focus = "relative cursor-pointer outline-offset-2 has-focus-visible:outline-3";
  return (
    <label className={buttonClass("secondary", focus)}>
      {children}
      <input
        type="file"
        accept={ACCEPTED_PICTURES}
        multiple={multiple}
        className="sr-only"
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Choosing the same file again must count as a change.
          target.value = "";
        }}
      />
    </label>
  );
}
