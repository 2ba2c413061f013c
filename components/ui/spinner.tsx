"use client";

import type { ReactElement } from "react";
import { useCommon } from "./common";

export function Spinner({ label }: { label?: string }): ReactElement {
  const { words } = useCommon();
  return (
    <p role="status" className="flex items-center gap-3 py-2 text-ink-soft">
      <span className="size-5 shrink-0 rounded-full border-2 border-rule border-t-ink motion-safe:animate-spin" />
      {label ?? words.loading}
    </p>
  );
}
