"use client";

import { lazy, type ReactNode, Suspense } from "react";
import { useRole } from "@/components/accounts/use-sign-in";

const ModeratedList = lazy(() => import("./moderated-list"));

export interface ListPosition {
  lead?: string;
  before?: string;
}

/** Shows the cached public list, and swaps in the whole one for someone who is signed in. */
export function ModeratorSwitch({
  children,
  ...position
}: ListPosition & { children: ReactNode }): ReactNode {
  if (!useRole()) return children;
  return (
    <Suspense fallback={children}>
      <ModeratedList {...position} />
    </Suspense>
  );
}
