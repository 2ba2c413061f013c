"use client";

import { lazy, type ReactNode, Suspense } from "react";
import { useRole } from "@/components/accounts/use-sign-in";
import { isAtLeast } from "@/lib/common/roles";

const EditableList = lazy(() => import("./editable-list"));

/** Shows the cached cards, and gives an editor fresh ones with their controls. */
export function EditorSwitch({ before, children }: { before?: string; children: ReactNode }): ReactNode {
  if (!isAtLeast(useRole(), "editor")) return children;
  return (
    <Suspense fallback={children}>
      <EditableList before={before} cached={children} />
    </Suspense>
  );
}
